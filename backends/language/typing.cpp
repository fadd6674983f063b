// The type rules. Nothing converts by itself but a literal, an index, and `null`.
#include <fmt/core.h>

#include <algorithm>

#include "backends/language/parser.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxPackedArguments = 64;

bool fits(Scalar literal, Prim prim) {
  if (is_float(prim)) return true;
  if (!is_integer(prim) || is_float(literal.prim)) return false;
  const bool same_sign = literal.integer() >= 0 || is_signed(literal.prim) == is_signed(prim);
  return same_sign && Scalar::from_integer(prim, literal.bits).bits == literal.bits;
}

/// Whether an array can be passed where `wanted` leaves some extents open.
bool conforms(const Type& given, const Type& wanted) {
  return given.is(Type::Kind::array) && wanted.is(Type::Kind::array) && given.parts == wanted.parts &&
         std::ranges::equal(given.shape, wanted.shape, [](auto a, auto b) { return b == kDynamic || a == b; });
}

}  // namespace

void Parser::mismatch(const Expr& value, const std::string& wanted) const {
  tokens_.fail(value.at, fmt::format("expected {}, found {}", wanted, program_.name_of(value.type)));
}

Expr Parser::make(Op op, Type type, std::size_t at, std::vector<Expr> operands) {
  Expr expr{.op = op, .type = std::move(type), .at = at, .operands = std::move(operands)};
  for (const Expr& operand : expr.operands) expr.height = std::max(expr.height, operand.height + 1);
  if (expr.height > kMaxNesting) tokens_.fail(at, fmt::format("nested more than {} deep", kMaxNesting));
  function().nesting = std::max(function().nesting, depth_ + expr.height);
  return expr;
}

Expr Parser::convert(Expr value, const Type& type) {
  if (value.untyped && type.is(Type::Kind::scalar)) {
    const Scalar literal{value.type.prim, value.bits};
    if (!fits(literal, type.prim))
      tokens_.fail(value.at, literal.text() + " is not a value of " + program_.name_of(type));
    if (type.is_float()) value.bits = Scalar::from_real(type.prim, literal.real()).bits;
    value.type = type;
    value.untyped = false;
  }
  if (value.op == Op::null && type.is(Type::Kind::pointer)) value.type = type;
  if (value.type != type && !conforms(value.type, type)) mismatch(value, program_.name_of(type));
  return value;
}

void Parser::convert_arguments(std::vector<Expr>& arguments, const std::vector<Type>& types, std::size_t at) {
  if (arguments.size() != types.size()) {
    tokens_.fail(at, fmt::format("expected {} arguments, found {}", types.size(), arguments.size()));
  }
  for (std::size_t i = 0; i < types.size(); ++i) arguments[i] = convert(std::move(arguments[i]), types[i]);
}

Expr Parser::as_index(Expr value) {
  if (!value.type.is_integer()) mismatch(value, "an integer");
  const std::size_t at = value.at;
  return make_cast(std::move(value), Prim::i64, at);
}

Expr Parser::make_cast(Expr value, Prim prim, std::size_t at) {
  if (!value.type.is(Type::Kind::scalar)) mismatch(value, "a number or a bool");
  if (value.untyped && fits({value.type.prim, value.bits}, prim)) return convert(std::move(value), Type::of(prim));
  if (value.type.prim == prim) return value;
  return make(Op::cast, Type::of(prim), at, operands_of(std::move(value)));
}

Expr Parser::make_unary(const Token& symbol, Expr operand) {
  const Type type = operand.type;
  if (symbol.text == "&") {
    if (operand.op != Op::element || !type.is(Type::Kind::scalar)) tokens_.fail(symbol.at, "'&' needs an element");
    return make(Op::address, {.kind = Type::Kind::pointer, .parts = {type}}, symbol.at, std::move(operand.operands));
  }
  if (symbol.text == "!" && type != Type::of(Prim::boolean)) mismatch(operand, "bool");
  if (symbol.text == "~" && !type.is_integer()) mismatch(operand, "an integer");
  if (symbol.text != "-") return make(Op::invert, type, symbol.at, operands_of(std::move(operand)));
  if (!type.is_integer() && !type.is_float()) mismatch(operand, "a number");
  if (!operand.untyped) return make(Op::negate, type, symbol.at, operands_of(std::move(operand)));
  constexpr std::uint64_t kSign = std::uint64_t{1} << 63;
  if (type.prim == Prim::u64 && operand.bits != kSign) tokens_.fail(symbol.at, "this does not fit in an i64");
  operand.bits = type.is_float() ? operand.bits ^ kSign : -operand.bits;
  if (type.prim == Prim::u64) operand.type = Type::of(Prim::i64);
  operand.at = symbol.at;
  return operand;
}

Expr Parser::make_binary(Op op, std::size_t at, Expr left, Expr right) {
  const bool left_adapts = left.untyped ? !right.untyped || right.type.is_float() : left.op == Op::null;
  const Type type = left_adapts ? right.type : left.type;
  left = convert(std::move(left), type);
  right = convert(std::move(right), type);
  const bool is_bool = type == Type::of(Prim::boolean);
  if (op == Op::logical_and || op == Op::logical_or) {
    if (!is_bool) mismatch(left, "bool");
  } else if (op == Op::equal || op == Op::not_equal) {
    const bool against_null = left.op == Op::null || right.op == Op::null;
    if (!type.is(Type::Kind::scalar) && !against_null) mismatch(left, "a number or a bool");
  } else if (op >= Op::remainder && op <= Op::shift_right) {
    if (!type.is_integer()) mismatch(left, "an integer");
  } else if (!type.is_integer() && !type.is_float()) {
    mismatch(left, "a number");
  }
  return make(op, op >= Op::equal ? Type::of(Prim::boolean) : type, at, operands_of(std::move(left), std::move(right)));
}

Expr Parser::make_element(Expr base, std::vector<Expr> indices, std::size_t at) {
  if (!base.type.is(Type::Kind::array) && !base.type.is(Type::Kind::pointer)) mismatch(base, "an array or a pointer");
  const std::size_t rank = base.type.is(Type::Kind::array) ? base.type.shape.size() : 1;
  if (indices.size() != rank) tokens_.fail(at, fmt::format("expected {} indices, found {}", rank, indices.size()));
  const Type element = base.type.element();
  std::vector<Expr> operands = operands_of(std::move(base));
  for (Expr& index : indices) operands.push_back(as_index(std::move(index)));
  return make(Op::element, element, at, std::move(operands));
}

Expr Parser::make_packed_call(int callee, std::vector<Expr> arguments, std::size_t at) {
  if (arguments.size() > kMaxPackedArguments)
    tokens_.fail(at, fmt::format("more than {} arguments", kMaxPackedArguments));
  for (const Expr& argument : arguments) {
    const Type& type = argument.type;
    if (type.is(Type::Kind::none) || type.is(Type::Kind::record) ||
        (type.is(Type::Kind::array) && !type.element().is(Type::Kind::scalar))) {
      mismatch(argument, "a value that a packed call can carry");
    }
  }
  Expr call = make(Op::call_packed, program_.callees[callee].result, at, std::move(arguments));
  call.index = callee;
  return call;
}

}  // namespace crossgate
