#include <fmt/core.h>

#include "backends/language/parser.h"

namespace crossgate {
namespace {

constexpr std::int64_t kMaxLanes = 64;
constexpr std::int64_t kMaxUnrolledCopies = 1024;

/// The first part of `expr` that calls, allocates or branches.
const Expr* find_effect(const Expr& expr) {
  if (expr.op >= Op::logical_and && expr.op != Op::multiply_add) return &expr;
  for (const Expr& operand : expr.operands) {
    if (const Expr* found = find_effect(operand)) return found;
  }
  return nullptr;
}

}  // namespace

std::vector<Stmt> Parser::parse_block() {
  const Nested nested(*this);
  function().nesting = std::max(function().nesting, depth_);
  tokens_.expect("{");
  contexts_.back().scopes.emplace_back();
  std::vector<Stmt> block;
  while (!tokens_.accept("}")) {
    const std::size_t at = tokens_.peek().at;
    block.push_back(parse_statement());
    block.back().at = at;
  }
  contexts_.back().scopes.pop_back();
  return block;
}

Stmt Parser::parse_statement() {
  if (tokens_.accept("if")) return parse_branch();
  if (tokens_.sees("for")) return parse_for(Stmt::Kind::for_loop);
  if (tokens_.accept("parallel")) return parse_for(Stmt::Kind::parallel_loop);
  if (tokens_.accept("vector")) return parse_for(Stmt::Kind::vector_loop);
  if (tokens_.accept("unroll")) return parse_for(Stmt::Kind::unrolled_loop);
  Stmt stmt;
  if (tokens_.accept("while")) {
    stmt = {.kind = Stmt::Kind::while_loop,
            .operands = operands_of(convert(parse_expression(), Type::of(Prim::boolean)))};
    stmt.body = parse_loop_body();
    return stmt;
  }
  if (tokens_.sees("let") || tokens_.sees("var")) {
    stmt = parse_definition();
  } else if (tokens_.accept("buffer")) {
    stmt = parse_buffer();
  } else if (tokens_.sees("return") || tokens_.sees("break") || tokens_.sees("continue")) {
    stmt = parse_jump();
  } else {
    stmt = parse_assignment();
  }
  tokens_.expect(";");
  return stmt;
}

Stmt Parser::parse_definition() {
  const bool is_mutable = tokens_.take().text == "var";
  const Token& name = expect_name();
  const auto declared = tokens_.accept(":") ? std::optional(parse_type()) : std::nullopt;
  tokens_.expect("=");
  Expr value = parse_expression();
  const Type type = declared.value_or(value.type);
  if (type.is(Type::Kind::none) || type.is(Type::Kind::array)) mismatch(value, "a value that a variable can hold");
  Stmt stmt{.kind = Stmt::Kind::define, .operands = operands_of(convert(std::move(value), type))};
  stmt.variable = declare(name, type, is_mutable);
  return stmt;
}

Stmt Parser::parse_buffer() {
  const Token& name = expect_name();
  tokens_.expect(":");
  Type type{.kind = Type::Kind::array, .parts = {parse_type()}};
  if (!type.element().is(Type::Kind::scalar) && !type.element().is(Type::Kind::closure)) {
    tokens_.fail(name.at, "a buffer holds numbers, bools or closures");
  }
  Stmt stmt{.kind = Stmt::Kind::buffer};
  tokens_.expect("[");
  tokens_.list("]", [&] {
    stmt.operands.push_back(as_index(parse_expression()));
    const Expr& extent = stmt.operands.back();
    type.shape.push_back(extent.op == Op::constant ? static_cast<std::int64_t>(extent.bits) : kDynamic);
    if (extent.op == Op::constant && type.shape.back() < 0) tokens_.fail(extent.at, "an extent cannot be negative");
  });
  if (type.shape.empty() || type.shape.size() > kMaxRank) {
    tokens_.fail(name.at, fmt::format("a buffer has 1 to {} dimensions", kMaxRank));
  }
  stmt.variable = declare(name, std::move(type), false);
  return stmt;
}

Stmt Parser::parse_branch() {
  const Nested nested(*this);
  Stmt stmt{.kind = Stmt::Kind::branch, .at = tokens_.peek().at};
  stmt.operands.push_back(convert(parse_expression(), Type::of(Prim::boolean)));
  stmt.body = parse_block();
  if (!tokens_.accept("else")) return stmt;
  if (tokens_.accept("if")) {
    stmt.otherwise.push_back(parse_branch());
  } else {
    stmt.otherwise = parse_block();
  }
  return stmt;
}

std::vector<Stmt> Parser::parse_loop_body() {
  ++contexts_.back().loops;
  std::vector<Stmt> body = parse_block();
  --contexts_.back().loops;
  return body;
}

Stmt Parser::parse_for(Stmt::Kind kind) {
  Stmt loop{.kind = kind, .at = tokens_.peek().at};
  tokens_.expect("for");
  const Token& name = expect_name();
  tokens_.expect("in");
  loop.operands.push_back(as_index(parse_expression()));
  tokens_.expect("..");
  loop.operands.push_back(as_index(parse_expression()));

  if (kind == Stmt::Kind::parallel_loop) {
    if (function().kind == Function::Kind::task) tokens_.fail(loop.at, "parallel loops cannot be nested");
    function().has_parallel_loop = true;
    loop.variable = open_function(Function::Kind::task, {.text = "task", .at = loop.at});
    function().parameters.push_back(declare(name, Type::of(Prim::i64), false));
    function().body = parse_block();
    contexts_.pop_back();
    return loop;
  }
  const std::int64_t copies = unrolled_copies_;
  if (kind != Stmt::Kind::for_loop) check_fixed_loop(loop);
  contexts_.back().scopes.emplace_back();
  loop.variable = declare(name, Type::of(Prim::i64), false);
  loop.body = parse_loop_body();
  contexts_.back().scopes.pop_back();
  unrolled_copies_ = copies;
  if (kind != Stmt::Kind::vector_loop) return loop;
  for (const Stmt& stmt : loop.body) {
    if (stmt.kind != Stmt::Kind::assign || stmt.operands[0].op != Op::element) {
      tokens_.fail(stmt.at, "a vector loop holds only assignments to elements");
    }
    for (const Expr& operand : stmt.operands) {
      if (const Expr* effect = find_effect(operand)) tokens_.fail(effect->at, "a vector loop cannot call or branch");
    }
  }
  return loop;
}

void Parser::check_fixed_loop(const Stmt& loop) {
  const bool is_vector = loop.kind == Stmt::Kind::vector_loop;
  const std::uint64_t most = is_vector ? kMaxLanes : kMaxUnrolledCopies / unrolled_copies_;
  const Expr& first = loop.operands[0];
  const Expr& last = loop.operands[1];
  if (first.op != Op::constant || first.bits != 0 || last.op != Op::constant || last.bits < 1 || last.bits > most) {
    tokens_.fail(first.at, fmt::format("this loop must run from 0 to a constant between 1 and {}", most));
  }
  if (!is_vector) unrolled_copies_ *= static_cast<std::int64_t>(last.bits);
}

Stmt Parser::parse_jump() {
  const Token& word = tokens_.take();
  if (word.text != "return") {
    if (contexts_.back().loops == 0) tokens_.fail(word.at, "'" + word.text + "' needs a serial loop around it");
    return {.kind = word.text == "break" ? Stmt::Kind::break_loop : Stmt::Kind::continue_loop};
  }
  if (function().kind == Function::Kind::task) tokens_.fail(word.at, "a parallel loop cannot return");
  Stmt stmt{.kind = Stmt::Kind::leave};
  if (!function().result.is(Type::Kind::none)) stmt.operands.push_back(convert(parse_expression(), function().result));
  return stmt;
}

Stmt Parser::parse_assignment() {
  static const std::map<std::string, Op> compound{{"+=", Op::add}, {"-=", Op::subtract}, {"*=", Op::multiply}};
  Expr place = parse_expression();
  const Token& symbol = tokens_.peek();
  const auto operation = compound.find(symbol.text);
  if (!tokens_.sees("=") && (operation == compound.end() || symbol.kind != Token::Kind::symbol)) {
    if (place.op < Op::call_packed) tokens_.fail(place.at, "this value is not used");
    return {.kind = Stmt::Kind::evaluate, .operands = operands_of(std::move(place))};
  }
  tokens_.take();
  const Expr& root = place.op == Op::field ? place.operands[0] : place;
  if (root.op == Op::variable) {
    const Variable& variable = function().variables[root.index];
    if (!variable.is_mutable) tokens_.fail(root.at, "'" + variable.name + "' cannot change; declare it with 'var'");
    if (function().kind == Function::Kind::task && variable.captured_from != Variable::kLocal) {
      tokens_.fail(root.at, "the iterations of a parallel loop would race on '" + variable.name + "'");
    }
  } else if (place.op != Op::element) {
    tokens_.fail(place.at, "only a variable, a field or an element can be assigned");
  }
  Expr value = parse_expression();
  if (operation != compound.end()) {
    if (const Expr* effect = find_effect(place)) tokens_.fail(effect->at, "this would run twice; give it a name first");
    value = make_binary(operation->second, symbol.at, place, std::move(value));
  }
  value = convert(std::move(value), place.type);
  return {.kind = Stmt::Kind::assign, .operands = operands_of(std::move(place), std::move(value))};
}

}  // namespace crossgate
