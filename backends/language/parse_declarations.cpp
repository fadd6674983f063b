// Types, functions, records, callees, and the names that they bring into scope.
#include <fmt/core.h>

#include "backends/language/parser.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxParameters = 64;
constexpr std::size_t kMaxFields = 32;

const Strings kReserved = split(
    "kernel fn packed struct let var buffer if else while for in parallel vector unroll break continue return closure "
    "cfn str true false null self min max muladd release qsort threads",
    " ");

bool always_returns(const std::vector<Stmt>& block) {
  return std::ranges::any_of(block, [](const Stmt& stmt) {
    return stmt.kind == Stmt::Kind::leave ||
           (stmt.kind == Stmt::Kind::branch && always_returns(stmt.body) && always_returns(stmt.otherwise));
  });
}

}  // namespace

bool is_reserved(const std::string& word) { return has(kReserved, word) || prim_named(word); }

Program parse_program(Source source) {
  Program program{.source = std::move(source)};
  Parser(program).parse_file();
  return program;
}

Parser::Nested::Nested(Parser& parser) : parser_(parser) {
  if (++parser.depth_ > kMaxNesting) {
    parser.tokens_.fail(parser.tokens_.peek().at, fmt::format("nested more than {} deep", kMaxNesting));
  }
}

void Parser::parse_file() {
  while (tokens_.peek().kind != Token::Kind::end) {
    if (tokens_.accept("struct")) {
      parse_record();
    } else if (tokens_.accept("packed")) {
      parse_callee();
    } else if (tokens_.sees("kernel") || tokens_.sees("fn")) {
      const bool is_kernel = tokens_.take().text == "kernel";
      const Token& name = expect_name();
      declare_global(name, {is_kernel ? Op::null : Op::call_helper, static_cast<int>(program_.functions.size())});
      parse_function(is_kernel ? Function::Kind::kernel : Function::Kind::helper, name);
    } else {
      tokens_.unexpected("'kernel', 'fn', 'packed' or 'struct'");
    }
  }
  if (!program_.has(Function::Kind::kernel)) tokens_.unexpected("a kernel");
}

void Parser::parse_record() {
  const Token& name = expect_name();
  const int index = static_cast<int>(program_.records.size());
  Record record{.name = name.text, .type = {.kind = Type::Kind::record, .record = index}};
  tokens_.expect("{");
  tokens_.list("}", [&] {
    const Token& field = expect_name();
    if (has(record.fields, field.text)) tokens_.fail(field.at, "the struct already has this field");
    if (record.fields.size() == kMaxFields) tokens_.fail(field.at, fmt::format("more than {} fields", kMaxFields));
    tokens_.expect(":");
    record.fields.push_back(field.text);
    record.type.parts.push_back(parse_type());
    if (!record.type.parts.back().is(Type::Kind::scalar)) tokens_.fail(field.at, "a field is a number or a bool");
  });
  if (record.fields.empty()) tokens_.fail(name.at, "a struct needs a field");
  declare_global(name, {Op::record, index});
  program_.records.push_back(std::move(record));
}

void Parser::parse_callee() {
  const Token& name = expect_name();
  Callee callee{.name = tokens_.accept("=") ? tokens_.expect(Token::Kind::string, "a quoted name").text : name.text};
  if (tokens_.accept("->")) {
    callee.result = parse_type();
    if (!callee.result.is(Type::Kind::scalar)) tokens_.fail(name.at, "a packed result is a number or a bool");
  }
  tokens_.expect(";");
  if (std::ranges::find(program_.callees, callee.name, &Callee::name) != program_.callees.end()) {
    tokens_.fail(name.at, "this callee is already declared");
  }
  declare_global(name, {Op::call_packed, static_cast<int>(program_.callees.size())});
  program_.callees.push_back(std::move(callee));
}

int Parser::open_function(Function::Kind kind, const Token& name) {
  const int index = static_cast<int>(program_.functions.size());
  program_.functions.push_back({.kind = kind, .at = name.at});
  program_.functions.back().name =
      contexts_.empty() ? name.text : fmt::format("{}.{}{}", contexts_.front().function->name, name.text, index);
  contexts_.push_back({.function = &program_.functions.back()});
  return index;
}

int Parser::parse_function(Function::Kind kind, const Token& name) {
  const int index = open_function(kind, name);
  tokens_.expect("(");
  tokens_.list(")", [&] { parse_parameter(); });
  if (tokens_.accept("->")) function().result = parse_type();
  check_signature(function());
  if (kind == Function::Kind::closure) {
    const int self = declare({.text = "self", .at = name.at}, function().closure_type(), false);
    function().variables[self].captured_from = Variable::kSelf;
  }
  function().body = parse_block();
  if (!function().result.is(Type::Kind::none) && !always_returns(function().body)) {
    tokens_.fail(name.at, "this can reach its end without returning a value");
  }
  contexts_.pop_back();
  return index;
}

void Parser::parse_parameter() {
  const Token& name = expect_name();
  if (function().parameters.size() == kMaxParameters) {
    tokens_.fail(name.at, fmt::format("more than {} parameters", kMaxParameters));
  }
  tokens_.expect(":");
  Type type = parse_type();
  if (tokens_.accept("[")) {
    if (!type.is(Type::Kind::scalar)) tokens_.fail(name.at, "a tensor holds numbers or bools");
    type = {.kind = Type::Kind::array, .parts = {type}};
    tokens_.list("]", [&] {
      if (tokens_.peek().kind == Token::Kind::integer) return type.shape.push_back(tokens_.expect_count("an extent"));
      const Token& extent = expect_name();
      const auto& scope = contexts_.back().scopes.back();
      const auto known = scope.find(extent.text);
      const bool binds = known == scope.end();
      const int variable = binds ? declare(extent, Type::of(Prim::i64), false) : known->second;
      if (function().variables[variable].type != Type::of(Prim::i64)) tokens_.fail(extent.at, "an extent is an i64");
      function().extents.push_back(
          {variable, static_cast<int>(function().parameters.size()), static_cast<int>(type.shape.size()), binds});
      type.shape.push_back(kDynamic);
    });
    if (type.shape.empty() || type.shape.size() > kMaxRank) {
      tokens_.fail(name.at, fmt::format("a tensor has 1 to {} dimensions", kMaxRank));
    }
  }
  const int variable = declare(name, std::move(type), false);
  function().parameters.push_back(variable);
}

void Parser::check_signature(const Function& function) const {
  using enum Type::Kind;
  const bool kernel = function.kind == Function::Kind::kernel;
  for (const int parameter : function.parameters) {
    const Variable& variable = function.variables[parameter];
    const Type& type = variable.type;
    if (kernel && !type.is(scalar) && !type.is(string) && !type.is(array)) {
      tokens_.fail(function.at,
                   "parameter '" + variable.name + "': a kernel takes numbers, bools, strings and tensors");
    }
    if (function.kind == Function::Kind::closure && type.is(array)) {
      tokens_.fail(function.at, "parameter '" + variable.name + "': C cannot pass a tensor; capture it instead");
    }
  }
  if (kernel && !function.result.is(none) && !function.result.is(scalar)) {
    tokens_.fail(function.at, "a kernel returns a number or a bool");
  }
}

Type Parser::parse_type() {
  const Nested nested(*this);
  const Token& token = tokens_.peek();
  if (tokens_.accept("(")) {
    Type type = parse_type();
    tokens_.expect(")");
    return type;
  }
  if (tokens_.accept("*")) {
    Type type{.kind = Type::Kind::pointer, .parts = {parse_type()}};
    if (!type.element().is(Type::Kind::scalar)) tokens_.fail(token.at, "a pointer points at a number or a bool");
    return type;
  }
  if (tokens_.accept("cfn")) {
    Type type{.kind = Type::Kind::closure, .parts = {Type()}};
    tokens_.expect("(");
    tokens_.list(")", [&] { type.parts.push_back(parse_type()); });
    if (type.parts.size() > kMaxParameters + 1) tokens_.fail(token.at, "too many parameters");
    if (tokens_.accept("->")) type.parts[0] = parse_type();
    return type;
  }
  if (tokens_.accept("str")) return {.kind = Type::Kind::string};
  tokens_.expect(Token::Kind::word, "a type");
  if (const auto prim = prim_named(token.text)) return Type::of(*prim);
  const auto global = globals_.find(token.text);
  if (global == globals_.end() || global->second.use != Op::record) tokens_.fail(token.at, "unknown type");
  return program_.records[global->second.index].type;
}

const Token& Parser::expect_name() {
  const Token& name = tokens_.expect(Token::Kind::word, "a name");
  if (is_reserved(name.text)) tokens_.fail(name.at, "'" + name.text + "' is a reserved word");
  return name;
}

void Parser::declare_global(const Token& name, Global global) {
  if (!globals_.emplace(name.text, global).second) tokens_.fail(name.at, "'" + name.text + "' is already declared");
}

int Parser::declare(const Token& name, Type type, bool is_mutable) {
  const int index = static_cast<int>(function().variables.size());
  if (!contexts_.back().scopes.back().emplace(name.text, index).second) {
    tokens_.fail(name.at, "'" + name.text + "' is already declared");
  }
  function().variables.push_back({name.text, std::move(type), is_mutable});
  return index;
}

std::optional<int> Parser::resolve(const std::string& name, std::size_t context) {
  auto& scopes = contexts_[context].scopes;
  for (auto scope = scopes.size(); scope-- > 0;) {
    if (const auto found = scopes[scope].find(name); found != scopes[scope].end()) return found->second;
  }
  const auto outer = context == 0 ? std::nullopt : resolve(name, context - 1);
  if (!outer) return std::nullopt;
  // Every function between the declaration and the use captures the variable.
  auto& variables = contexts_[context].function->variables;
  variables.push_back(contexts_[context - 1].function->variables[*outer]);
  variables.back().captured_from = *outer;
  return scopes.front()[name] = static_cast<int>(variables.size()) - 1;
}

}  // namespace crossgate
