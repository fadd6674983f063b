#include "backends/interpreter/arithmetic.h"

#include <cmath>

namespace crossgate {
namespace {

Scalar truth(bool value) { return Scalar::from_integer(Prim::boolean, value ? 1 : 0); }

template <class Number>
Scalar order(Op op, Number a, Number b, Scalar left, Scalar right) {
  switch (op) {
    case Op::min: return a < b ? left : right;
    case Op::max: return a > b ? left : right;
    case Op::equal: return truth(a == b);
    case Op::not_equal: return truth(a != b);
    case Op::less: return truth(a < b);
    case Op::less_equal: return truth(a <= b);
    case Op::greater: return truth(a > b);
    default: return truth(a >= b);
  }
}

// A double has more than twice a float's digits, so rounding one of these results again to f32 is exact.
double compute(Op op, double a, double b) {
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    default: return a / b;
  }
}

std::optional<std::uint64_t> divide(Op op, Scalar left, Scalar right) {
  if (right.bits == 0) return std::nullopt;
  if (!is_signed(left.prim)) return op == Op::divide ? left.bits / right.bits : left.bits % right.bits;
  const Scalar lowest = Scalar::from_integer(left.prim, std::uint64_t{1} << ((8 * bytes_of(left.prim)) - 1));
  if (left.bits == lowest.bits && right.integer() == -1) return std::nullopt;
  return op == Op::divide ? left.integer() / right.integer() : left.integer() % right.integer();
}

std::optional<std::uint64_t> compute(Op op, Scalar left, Scalar right) {
  const auto shift = [&] { return right.bits & ((8 * bytes_of(left.prim)) - 1); };
  switch (op) {
    case Op::add: return left.bits + right.bits;
    case Op::subtract: return left.bits - right.bits;
    case Op::multiply: return left.bits * right.bits;
    case Op::bit_and: return left.bits & right.bits;
    case Op::bit_or: return left.bits | right.bits;
    case Op::bit_xor: return left.bits ^ right.bits;
    case Op::shift_left: return left.bits << shift();
    case Op::shift_right:
      return is_signed(left.prim) ? static_cast<std::uint64_t>(left.integer() >> shift()) : left.bits >> shift();
    default: return divide(op, left, right);
  }
}

Scalar saturate(double value, Prim to) {
  const int digits = (8 * bytes_of(to)) - (is_signed(to) ? 1 : 0);
  const std::uint64_t highest = ~std::uint64_t{0} >> (64 - digits);
  const double bound = std::ldexp(1.0, digits);
  if (value >= bound) return {to, highest};
  if (std::isnan(value)) return {to, 0};
  if (!is_signed(to)) return {to, value <= 0 ? 0 : static_cast<std::uint64_t>(value)};
  return {to, value <= -bound ? ~highest : static_cast<std::uint64_t>(static_cast<std::int64_t>(value))};
}

}  // namespace

std::optional<Scalar> apply_binary(Op op, Scalar left, Scalar right) {
  if (op >= Op::min) {
    if (is_float(left.prim)) return order(op, left.real(), right.real(), left, right);
    return is_signed(left.prim) ? order(op, left.integer(), right.integer(), left, right)
                                : order(op, left.bits, right.bits, left, right);
  }
  if (is_float(left.prim)) return Scalar::from_real(left.prim, compute(op, left.real(), right.real()));
  const auto bits = compute(op, left, right);
  return bits ? std::optional(Scalar::from_integer(left.prim, *bits)) : std::nullopt;
}

Scalar apply_unary(Op op, Scalar operand) {
  if (is_float(operand.prim)) return Scalar::from_real(operand.prim, -operand.real());
  if (operand.prim == Prim::boolean) return truth(operand.bits == 0);
  return Scalar::from_integer(operand.prim, op == Op::negate ? -operand.bits : ~operand.bits);
}

Scalar apply_cast(Scalar value, Prim to) {
  if (to == Prim::boolean) return truth(value.real() != 0);
  if (is_integer(to)) return is_float(value.prim) ? saturate(value.real(), to) : Scalar::from_integer(to, value.bits);
  if (is_float(value.prim) || to == Prim::f64) return Scalar::from_real(to, value.real());
  // Going through a double would round a 64-bit integer twice.
  return Scalar::from_real(
      to, is_signed(value.prim) ? static_cast<float>(value.integer()) : static_cast<float>(value.bits));
}

}  // namespace crossgate
