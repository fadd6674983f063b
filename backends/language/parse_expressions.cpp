#include "backends/language/parser.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

struct Operator {
  Op op;
  int precedence;
};

const std::map<std::string_view, Operator> kOperators{
    {"||", {Op::logical_or, 1}},  {"&&", {Op::logical_and, 2}},
    {"==", {Op::equal, 3}},       {"!=", {Op::not_equal, 3}},
    {"<", {Op::less, 3}},         {"<=", {Op::less_equal, 3}},
    {">", {Op::greater, 3}},      {">=", {Op::greater_equal, 3}},
    {"|", {Op::bit_or, 4}},       {"^", {Op::bit_xor, 5}},
    {"&", {Op::bit_and, 6}},      {"<<", {Op::shift_left, 7}},
    {">>", {Op::shift_right, 7}}, {"+", {Op::add, 8}},
    {"-", {Op::subtract, 8}},     {"*", {Op::multiply, 9}},
    {"/", {Op::divide, 9}},       {"%", {Op::remainder, 9}},
};

const std::map<std::string_view, std::size_t> kBuiltinArity{{"min", 2},     {"max", 2},   {"muladd", 3},
                                                            {"release", 1}, {"qsort", 2}, {"threads", 2}};

Type closure_type(std::vector<Type> parts) { return {.kind = Type::Kind::closure, .parts = std::move(parts)}; }

}  // namespace

Expr Parser::parse_expression(int lowest_precedence) {
  Expr left = parse_unary();
  while (tokens_.peek().kind == Token::Kind::symbol) {
    const auto found = kOperators.find(tokens_.peek().text);
    if (found == kOperators.end() || found->second.precedence < lowest_precedence) break;
    const std::size_t at = tokens_.take().at;
    Expr right = parse_expression(found->second.precedence + 1);
    left = make_binary(found->second.op, at, std::move(left), std::move(right));
  }
  return left;
}

Expr Parser::parse_unary() {
  const Nested nested(*this);
  if (!tokens_.sees("-") && !tokens_.sees("!") && !tokens_.sees("~") && !tokens_.sees("&")) return parse_postfix();
  const Token& symbol = tokens_.take();
  return make_unary(symbol, parse_unary());
}

Expr Parser::parse_postfix() {
  Expr value = parse_primary();
  while (true) {
    const std::size_t at = value.at;
    if (tokens_.accept("[")) {
      std::vector<Expr> indices;
      tokens_.list("]", [&] { indices.push_back(parse_expression()); });
      value = make_element(std::move(value), std::move(indices), at);
    } else if (tokens_.sees("(")) {
      if (!value.type.is(Type::Kind::closure)) mismatch(value, "something to call");
      const std::vector<Type> parts = value.type.parts;
      std::vector<Expr> operands = parse_arguments();
      convert_arguments(operands, {parts.begin() + 1, parts.end()}, at);
      operands.insert(operands.begin(), std::move(value));
      value = make(Op::call_closure, parts[0], at, std::move(operands));
    } else if (tokens_.accept(".")) {
      if (!value.type.is(Type::Kind::record)) mismatch(value, "a struct");
      const Token& name = expect_name();
      const Record& record = program_.records[value.type.record];
      const auto field = std::ranges::find(record.fields, name.text) - record.fields.begin();
      if (field == std::ssize(record.fields)) tokens_.fail(name.at, record.name + " has no such field");
      value = make(Op::field, record.type.parts[field], at, operands_of(std::move(value)));
      value.index = static_cast<int>(field);
    } else {
      return value;
    }
  }
}

Expr Parser::parse_primary() {
  const Token& token = tokens_.peek();
  if (token.kind == Token::Kind::integer || token.kind == Token::Kind::real) {
    const Scalar number = tokens_.take_number();
    return {.type = Type::of(number.prim), .at = token.at, .bits = number.bits, .untyped = true};
  }
  if (token.kind == Token::Kind::string) {
    return {.op = Op::string, .type = {.kind = Type::Kind::string}, .at = token.at, .text = tokens_.take().text};
  }
  if (tokens_.accept("(")) {
    Expr value = parse_expression();
    tokens_.expect(")");
    return value;
  }
  if (tokens_.accept("true") || tokens_.accept("false")) {
    return {.type = Type::of(Prim::boolean), .at = token.at, .bits = token.text == "true" ? 1U : 0U};
  }
  if (tokens_.accept("null")) {
    return {.op = Op::null, .type = {.kind = Type::Kind::pointer, .parts = {Type::of(Prim::u8)}}, .at = token.at};
  }
  if (tokens_.accept("closure")) {
    const int index = parse_function(Function::Kind::closure, token);
    return {.op = Op::closure, .type = program_.functions[index].closure_type(), .at = token.at, .index = index};
  }
  return parse_name();
}

Expr Parser::parse_name() {
  const Token& name = tokens_.expect(Token::Kind::word, "a value");
  if (kBuiltinArity.contains(name.text) || prim_named(name.text)) return parse_builtin(name);
  if (const auto index = resolve(name.text, contexts_.size() - 1)) {
    return {.op = Op::variable, .type = function().variables[*index].type, .at = name.at, .index = *index};
  }
  const auto found = globals_.find(name.text);
  if (found == globals_.end()) tokens_.fail(name.at, "'" + name.text + "' is not declared");
  const auto [use, index] = found->second;
  if (use == Op::null) tokens_.fail(name.at, "a kernel is called only through a packed callee");
  std::vector<Expr> arguments = parse_arguments();
  if (use == Op::call_packed) return make_packed_call(index, std::move(arguments), name.at);

  if (use == Op::call_helper && program_.functions[index].has_parallel_loop) {
    if (function().kind == Function::Kind::task)
      tokens_.fail(name.at, "parallel loops cannot be nested, and this has one");
    function().has_parallel_loop = true;
  }

  // A struct is built as if by a function that takes its fields.
  std::vector<Type> parts =
      (use == Op::record ? program_.records[index].type : program_.functions[index].closure_type()).parts;
  const Type result = use == Op::record ? program_.records[index].type : parts[0];
  if (use != Op::record) parts.erase(parts.begin());
  convert_arguments(arguments, parts, name.at);
  Expr call = make(use, result, name.at, std::move(arguments));
  call.index = index;
  return call;
}

Expr Parser::parse_builtin(const Token& name) {
  std::vector<Expr> arguments = parse_arguments();
  const auto prim = prim_named(name.text);
  const std::size_t arity = prim ? 1 : kBuiltinArity.at(name.text);
  if (arguments.size() != arity) tokens_.fail(name.at, name.text + " takes " + std::to_string(arity) + " arguments");
  if (prim) return make_cast(std::move(arguments[0]), *prim, name.at);
  if (name.text == "min" || name.text == "max") {
    return make_binary(name.text == "min" ? Op::min : Op::max, name.at, std::move(arguments[0]),
                       std::move(arguments[1]));
  }
  const Type first = arguments[0].type;
  if (name.text == "muladd") {
    if (!first.is_float()) mismatch(arguments[0], "a float");
    convert_arguments(arguments, {first, first, first}, name.at);
    program_.may_fuse = true;
    return make(Op::multiply_add, first, name.at, std::move(arguments));
  }
  if (name.text == "release") {
    if (!first.is(Type::Kind::closure)) mismatch(arguments[0], "a closure");
    return make(Op::release, {}, name.at, std::move(arguments));
  }
  if (name.text == "qsort") {
    if (!first.is(Type::Kind::array) || first.shape.size() != 1 || !first.element().is(Type::Kind::scalar)) {
      mismatch(arguments[0], "a one-dimensional array of numbers");
    }
    const Type pointer{.kind = Type::Kind::pointer, .parts = first.parts};
    convert_arguments(arguments, {first, closure_type({Type::of(Prim::i32), pointer, pointer})}, name.at);
    return make(Op::qsort, {}, name.at, std::move(arguments));
  }
  const Type count = Type::of(Prim::i64);
  convert_arguments(arguments, {count, closure_type({count, count})}, name.at);
  return make(Op::threads, count, name.at, std::move(arguments));
}

std::vector<Expr> Parser::parse_arguments() {
  std::vector<Expr> arguments;
  tokens_.expect("(");
  tokens_.list(")", [&] { arguments.push_back(parse_expression()); });
  return arguments;
}

}  // namespace crossgate
