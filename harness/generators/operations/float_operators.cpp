// The sign and payload of a NaN are LLVM's to choose. So a NaN may flow from one operation to the next, but nothing may
// depend on its bits.
#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/APSInt.h>

#include <cmath>

#include "harness/generators/operations/operators.h"

namespace crossgate::operations {
namespace {

using llvm::APFloat;
using llvm::RoundingMode;
using Result = std::optional<APInt>;
using L = const Lane&;

constexpr RoundingMode kNearest = RoundingMode::NearestTiesToEven;

const llvm::fltSemantics& format_of(unsigned bits) {
  if (bits <= 32) return bits == 16 ? APFloat::IEEEhalf() : APFloat::IEEEsingle();
  return bits == 64 ? APFloat::IEEEdouble() : APFloat::IEEEquad();
}

APFloat real(const APInt& bits) { return {format_of(bits.getBitWidth()), bits}; }
Result bits_of(const APFloat& number) { return number.bitcastToAPInt(); }

APFloat converted(APFloat number, int bits) {
  bool is_inexact = false;
  number.convert(format_of(bits), kNearest, &is_inexact);
  return number;
}

template <RoundingMode kMode>
Result rounded(L x) {
  APFloat number = real(x.a);
  number.roundToIntegral(kMode);
  return bits_of(number);
}

Result remainder(L x) {
  APFloat number = real(x.a);
  number.mod(real(x.b));
  return bits_of(number);
}

Result fused(L x) {
  APFloat number = real(x.a);
  number.fusedMultiplyAdd(real(x.b), real(x.c), kNearest);
  return bits_of(number);
}

/// A double has digits enough that rounding its root again is right for the narrower formats.
Result root(L x) { return x.result_bits > 64 ? Result() : float_near(std::sqrt(as_double(x.a)), x.result_bits); }

enum class Extreme : std::uint8_t { num, imum, imumnum };

template <bool kLeast, Extreme kKind>
Result extreme(L x) {
  const APFloat a = real(x.a);
  const APFloat b = real(x.b);
  if (a.isNaN() || b.isNaN()) return a.isNaN() == (kKind == Extreme::imum) ? x.a : x.b;
  const bool are_both_zeros = a.isZero() && b.isZero() && x.a != x.b;
  if (are_both_zeros && kKind == Extreme::num) return {};
  return (are_both_zeros ? a.isNegative() : a < b) == kLeast ? x.a : x.b;
}

Result compare(L x) {
  const APFloat::cmpResult order = real(x.a).compare(real(x.b));
  const std::string_view relation = x.option.substr(1);
  bool holds = relation == "rd" || (relation == "ne" && order != APFloat::cmpEqual);
  holds |= order == APFloat::cmpEqual && has(Strings{"eq", "le", "ge"}, relation);
  holds |= relation[0] == (order == APFloat::cmpLessThan ? 'l' : 'g') && order != APFloat::cmpEqual;
  if (order == APFloat::cmpUnordered) holds = x.option[0] == 'u';
  return APInt(1, holds ? 1 : 0);
}

/// The classes are numbered as llvm.is.fpclass has them.
Result classify(L x) {
  const APFloat number = real(x.a);
  const int size = number.isInfinity() ? 3 : number.isZero() ? 0 : number.isDenormal() ? 1 : 2;
  const int bit = number.isNaN() ? 1 : number.isNegative() ? 5 - size : 6 + size;
  return APInt(1, (x.number >> bit) & 1);
}

template <bool kSigned>
Result from_integer(L x) {
  APFloat number(format_of(x.result_bits));
  number.convertFromAPInt(x.a, kSigned, kNearest);
  return bits_of(number);
}

template <bool kSigned, bool kSaturates, RoundingMode kMode = RoundingMode::TowardZero>
Result to_integer(L x) {
  // With room to spare, so that the range is judged here.
  llvm::APSInt wide(x.result_bits + 2, false);
  bool is_exact = false;
  const APFloat number = real(x.a);
  number.convertToInteger(wide, kMode, &is_exact);
  const APInt& value = wide;
  const bool fits = kSigned ? value.isSignedIntN(x.result_bits) : value.isIntN(x.result_bits);
  if (!kSaturates && (number.isNaN() || !fits)) return {};
  if (kSigned) return value.truncSSat(x.result_bits);
  return value.isNegative() ? APInt(x.result_bits, 0) : value.truncUSat(x.result_bits);
}

Result resized(L x) { return bits_of(converted(real(x.a), x.result_bits)); }

Operator instruction(const char* name, int arity, int weight, Rule rule) {
  return {.name = name, .arity = arity, .weight = weight, .rule = rule, .domain = Domain::floats};
}

Operator intrinsic(const char* name, int arity, int weight, Rule rule, int since = 0, Form form = Form::uniform) {
  return {name, form, arity, weight, rule, {""}, Need::nothing, true, since, Domain::floats};
}

Operator conversion(const char* name, int weight, Rule rule, Domain to, Domain from) {
  return {
      .name = name, .form = Form::convert, .arity = 1, .weight = weight, .rule = rule, .domain = to, .operands = from};
}

Operator to_integers(const char* name, int weight, Rule rule, Need need, bool is_intrinsic) {
  return {name, Form::convert, 1, weight, rule, {""}, need, is_intrinsic, 0, Domain::integers, Domain::floats};
}

}  // namespace

bool is_nan(const APInt& bits) { return real(bits).isNaN(); }
bool is_signalling_nan(const APInt& bits) { return real(bits).isSignaling(); }
bool is_denormal(const APInt& bits) { return real(bits).isDenormal(); }
APInt float_near(double number, int bits) { return converted(APFloat(number), bits).bitcastToAPInt(); }
double as_double(const APInt& bits) { return converted(real(bits), 64).convertToDouble(); }

std::vector<Operator> float_operators() {
  using enum Domain;
  using enum RoundingMode;
  return {
      instruction("fadd", 2, 14, [](L x) { return bits_of(real(x.a) + real(x.b)); }),
      instruction("fsub", 2, 12, [](L x) { return bits_of(real(x.a) - real(x.b)); }),
      instruction("fmul", 2, 12, [](L x) { return bits_of(real(x.a) * real(x.b)); }),
      instruction("fdiv", 2, 6, [](L x) { return bits_of(real(x.a) / real(x.b)); }),
      instruction("frem", 2, 1, remainder),
      intrinsic("minnum", 2, 4, extreme<true, Extreme::num>),
      intrinsic("maxnum", 2, 4, extreme<false, Extreme::num>),
      intrinsic("minimum", 2, 4, extreme<true, Extreme::imum>, 19),
      intrinsic("maximum", 2, 4, extreme<false, Extreme::imum>, 19),
      intrinsic("minimumnum", 2, 3, extreme<true, Extreme::imumnum>, 21),
      intrinsic("maximumnum", 2, 3, extreme<false, Extreme::imumnum>, 21),
      intrinsic("copysign", 2, 10,
                [](L x) { return is_nan(x.b) ? Result() : bits_of(APFloat::copySign(real(x.a), real(x.b))); }),
      instruction("fneg", 1, 12, [](L x) { return bits_of(-real(x.a)); }),
      intrinsic("fabs", 1, 10, [](L x) { return bits_of(abs(real(x.a))); }),
      intrinsic("sqrt", 1, 3, root),
      intrinsic("floor", 1, 2, rounded<TowardNegative>),
      intrinsic("ceil", 1, 2, rounded<TowardPositive>),
      intrinsic("trunc", 1, 2, rounded<TowardZero>),
      intrinsic("rint", 1, 2, rounded<NearestTiesToEven>),
      intrinsic("nearbyint", 1, 2, rounded<NearestTiesToEven>),
      intrinsic("roundeven", 1, 2, rounded<NearestTiesToEven>),
      intrinsic("round", 1, 2, rounded<NearestTiesToAway>),
      intrinsic("fma", 3, 6, fused),
      intrinsic(
          "ldexp", 2, 2, [](L x) { return bits_of(scalbn(real(x.a), static_cast<int>(x.b.getSExtValue()), kNearest)); },
          17, Form::scale),

      {.name = "fcmp",
       .form = Form::compare,
       .weight = 120,
       .rule = compare,
       .options = {"oeq", "une", "olt", "ogt", "ole", "oge", "ult", "ugt", "ule", "uge", "one", "ueq", "ord", "uno"},
       .operands = floats},
      {"is.fpclass", Form::classify, 1, 30, classify, {""}, Need::nothing, true, 0, integers, floats},

      conversion("fptrunc", 14, resized, floats, floats),
      conversion("fpext", 14, resized, floats, floats),
      conversion("sitofp", 16, from_integer<true>, floats, integers),
      conversion("uitofp", 16, from_integer<false>, floats, integers),
      to_integers("fptosi", 10, to_integer<true, false>, Need::in_range, false),
      to_integers("fptoui", 10, to_integer<false, false>, Need::in_range, false),
      to_integers("fptosi.sat", 7, to_integer<true, true>, Need::nothing, true),
      to_integers("fptoui.sat", 7, to_integer<false, true>, Need::nothing, true),
      to_integers("llrint", 4, to_integer<true, false, NearestTiesToEven>, Need::in_range, true),
      to_integers("llround", 4, to_integer<true, false, NearestTiesToAway>, Need::in_range, true),
  };
}

}  // namespace crossgate::operations
