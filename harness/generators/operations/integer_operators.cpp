#include "harness/generators/operations/operators.h"

namespace crossgate::operations {
namespace {

using Result = std::optional<APInt>;
using L = const Lane&;
using Checked = APInt (APInt::*)(const APInt&, bool&) const;

Result unless(bool is_undefined, const APInt& value) { return is_undefined ? Result() : value; }
APInt truth(bool holds) { return {1, holds ? 1U : 0U}; }
bool is_too_far(L x) { return x.b.uge(x.a.getBitWidth()); }

template <Checked kSigned, Checked kUnsigned>
Result wrapping(L x) {
  bool overflows = false;
  const APInt value = (x.a.*(x.option == "nsw" ? kSigned : kUnsigned))(x.b, overflows);
  return unless(overflows && !x.option.empty(), value);
}

template <Checked kChecked>
Result with_overflow(L x) {
  bool overflows = false;
  const APInt value = (x.a.*kChecked)(x.b, overflows);
  return x.number == 0 ? value : truth(overflows);
}

template <APInt (APInt::*kTotal)(const APInt&) const>
Result total(L x) {
  return (x.a.*kTotal)(x.b);
}

template <bool kSigned, bool kRemainder>
Result divide(L x) {
  if (x.b.isZero() || (kSigned && x.a.isMinSignedValue() && x.b.isAllOnes())) return {};
  APInt remainder = kSigned ? x.a.srem(x.b) : x.a.urem(x.b);
  if (kRemainder) return remainder;
  return unless(x.option == "exact" && !remainder.isZero(), kSigned ? x.a.sdiv(x.b) : x.a.udiv(x.b));
}

template <bool kSigned>
Result shift_right(L x) {
  if (is_too_far(x) || (x.option == "exact" && x.b.ugt(x.a.countr_zero()))) return {};
  return kSigned ? x.a.ashr(x.b) : x.a.lshr(x.b);
}

template <bool kLeft>
Result funnel(L x) {
  const unsigned bits = x.a.getBitWidth();
  const auto amount = static_cast<unsigned>(x.c.urem(bits));
  return x.a.concat(x.b).extractBits(bits, kLeft ? bits - amount : amount);
}

/// LLVM may round either way, so only exact results are known.
template <bool kSigned, bool kSaturates>
Result fixed_product(L x) {
  const unsigned bits = x.a.getBitWidth();
  const APInt whole = kSigned ? x.a.sext(2 * bits) * x.b.sext(2 * bits) : x.a.zext(2 * bits) * x.b.zext(2 * bits);
  if (std::cmp_less(whole.countr_zero(), x.number)) return {};
  const APInt scaled = kSigned ? whole.ashr(x.number) : whole.lshr(x.number);
  const bool fits = kSigned ? scaled.isSignedIntN(bits) : scaled.isIntN(bits);
  return unless(!fits && !kSaturates, kSigned ? scaled.truncSSat(bits) : scaled.truncUSat(bits));
}

Result compare(L x) {
  const std::string_view predicate = x.option;
  if (predicate == "eq" || predicate == "ne") return truth((x.a == x.b) == (predicate == "eq"));
  if (x.a == x.b) return truth(predicate[2] == 'e');
  return truth((predicate[0] == 's' ? x.a.slt(x.b) : x.a.ult(x.b)) == (predicate[1] == 'l'));
}

Result three_way(L x, bool is_less) {
  return is_less ? APInt::getAllOnes(x.result_bits) : APInt(x.result_bits, x.a == x.b ? 0 : 1);
}

Result count_of_zeros(L x, unsigned count) {
  return unless(x.option == "true" && x.a.isZero(), {x.a.getBitWidth(), count});
}

Operator instruction(const char* name, int weight, Rule rule, Strings options = {""}, Need need = Need::nothing) {
  return {name, Form::uniform, 2, weight, rule, std::move(options), need};
}

Operator intrinsic(const char* name, int arity, int weight, Rule rule, Need need = Need::nothing) {
  return {name, Form::uniform, arity, weight, rule, {""}, need, true};
}

/// Its last argument says whether one value gives poison.
Operator flagged(const char* name, Rule rule) {
  return {name, Form::uniform, 1, 6, rule, {"false", "true"}, Need::nothing, true};
}

Operator of_form(Form form, const char* name, int weight, Rule rule, int since = 0) {
  return {name, form, 2, weight, rule, {""}, Need::nothing, true, since};
}

}  // namespace

std::vector<Operator> integer_operators() {
  using enum Need;
  const Strings wraps{"", "nsw", "nuw"};
  const Strings exact{"", "exact"};
  return {
      instruction("xor", 10, [](L x) -> Result { return x.a ^ x.b; }),
      instruction("and", 14, [](L x) -> Result { return x.a & x.b; }),
      instruction("or", 12, [](L x) -> Result { return x.a | x.b; }),
      instruction("add", 14, wrapping<&APInt::sadd_ov, &APInt::uadd_ov>, wraps),
      instruction("sub", 12, wrapping<&APInt::ssub_ov, &APInt::usub_ov>, wraps),
      instruction("mul", 10, wrapping<&APInt::smul_ov, &APInt::umul_ov>, wraps),
      instruction(
          "shl", 10, [](L x) { return is_too_far(x) ? Result() : wrapping<&APInt::sshl_ov, &APInt::ushl_ov>(x); },
          wraps, shift),
      instruction("lshr", 10, shift_right<false>, exact, shift),
      instruction("ashr", 10, shift_right<true>, exact, shift),
      instruction("udiv", 4, divide<false, false>, exact, nonzero),
      instruction("sdiv", 4, divide<true, false>, exact, nonzero),
      instruction("urem", 4, divide<false, true>, {""}, nonzero),
      instruction("srem", 4, divide<true, true>, {""}, nonzero),
      intrinsic("umin", 2, 4, [](L x) -> Result { return llvm::APIntOps::umin(x.a, x.b); }),
      intrinsic("umax", 2, 4, [](L x) -> Result { return llvm::APIntOps::umax(x.a, x.b); }),
      intrinsic("smin", 2, 4, [](L x) -> Result { return llvm::APIntOps::smin(x.a, x.b); }),
      intrinsic("smax", 2, 4, [](L x) -> Result { return llvm::APIntOps::smax(x.a, x.b); }),
      intrinsic("uadd.sat", 2, 3, total<&APInt::uadd_sat>),
      intrinsic("usub.sat", 2, 3, total<&APInt::usub_sat>),
      intrinsic("sadd.sat", 2, 3, total<&APInt::sadd_sat>),
      intrinsic("ssub.sat", 2, 3, total<&APInt::ssub_sat>),
      intrinsic(
          "ushl.sat", 2, 2, [](L x) { return unless(is_too_far(x), x.a.ushl_sat(x.b)); }, shift),
      intrinsic(
          "sshl.sat", 2, 2, [](L x) { return unless(is_too_far(x), x.a.sshl_sat(x.b)); }, shift),
      intrinsic("fshl", 3, 5, funnel<true>),
      intrinsic("fshr", 3, 5, funnel<false>),
      flagged("abs", [](L x) { return unless(x.option == "true" && x.a.isMinSignedValue(), x.a.abs()); }),
      flagged("ctlz", [](L x) { return count_of_zeros(x, x.a.countl_zero()); }),
      flagged("cttz", [](L x) { return count_of_zeros(x, x.a.countr_zero()); }),
      intrinsic("ctpop", 1, 5, [](L x) -> Result { return APInt(x.a.getBitWidth(), x.a.popcount()); }),
      intrinsic("bswap", 1, 6, [](L x) -> Result { return x.a.byteSwap(); }),
      intrinsic("bitreverse", 1, 3, [](L x) -> Result { return x.a.reverseBits(); }),

      of_form(Form::overflow, "uadd.with.overflow", 4, with_overflow<&APInt::uadd_ov>),
      of_form(Form::overflow, "usub.with.overflow", 4, with_overflow<&APInt::usub_ov>),
      of_form(Form::overflow, "sadd.with.overflow", 4, with_overflow<&APInt::sadd_ov>),
      of_form(Form::overflow, "ssub.with.overflow", 4, with_overflow<&APInt::ssub_ov>),
      of_form(Form::overflow, "umul.with.overflow", 3, with_overflow<&APInt::umul_ov>),
      of_form(Form::overflow, "smul.with.overflow", 3, with_overflow<&APInt::smul_ov>),
      of_form(Form::fixed, "umul.fix", 1, fixed_product<false, false>),
      of_form(Form::fixed, "smul.fix", 1, fixed_product<true, false>),
      of_form(Form::fixed, "umul.fix.sat", 1, fixed_product<false, true>),
      of_form(Form::fixed, "smul.fix.sat", 1, fixed_product<true, true>),

      {"icmp", Form::compare, 2, 120, compare, {"eq", "ne", "ult", "ugt", "ule", "uge", "slt", "sgt", "sle", "sge"}},
      of_form(
          Form::compare, "ucmp", 2, [](L x) { return three_way(x, x.a.ult(x.b)); }, 19),
      of_form(
          Form::compare, "scmp", 2, [](L x) { return three_way(x, x.a.slt(x.b)); }, 19),

      {"trunc", Form::convert, 1, 24, [](L x) -> Result { return x.a.trunc(x.result_bits); }},
      {"zext", Form::convert, 1, 24, [](L x) -> Result { return x.a.zext(x.result_bits); }},
      {"sext", Form::convert, 1, 24, [](L x) -> Result { return x.a.sext(x.result_bits); }},
  };
}

}  // namespace crossgate::operations
