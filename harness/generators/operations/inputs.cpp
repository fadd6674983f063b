// Values for inputs and constants.
#include <llvm/ADT/ArrayRef.h>

#include <cmath>

#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

/// What the values of one row are like. Only with small ones do many lanes all keep a promise such as nsw.
enum class Mood : std::uint8_t { edges, small, random, special };

class Drawer {
 public:
  Drawer(const Function& function, int index, Mood mood, Random& random)
      : type_(function.nodes[index].type), mood_(mood), random_(random) {
    for (const Node& user : function.nodes) {
      if (user.is_leaf() || user.operands.back() != index) continue;
      if (user.is(Form::scale)) need_ = Need::count;
      if (user.op->need == Need::nothing) continue;
      need_ = user.op->need;
      user_bits_ = user.type.bits;
      is_unsigned_ = user.op->name == "fptoui";
      lanes_ = user.is(Form::loop) ? 9 : function.operand_type(user, user.is(Form::sweep) ? 1 : 0).count();
    }
  }

  Lanes draw(bool is_splat) {
    Lanes lanes;
    while (std::ssize(lanes) < type_.count())
      lanes.push_back(is_splat && !lanes.empty() ? APInt(lanes[0]) : type_.is_float() ? real() : integer());
    return lanes;
  }

 private:
  APInt number(std::int64_t value) const { return APInt(64, value, true).sextOrTrunc(type_.bits); }

  APInt any_bits() {
    std::array<std::uint64_t, 4> words{};
    for (int i = 0; 64 * i < type_.bits; ++i) words.at(i) = random_.bits();
    return APInt(type_.bits, llvm::ArrayRef<std::uint64_t>(words));
  }

  APInt edge() {
    const int bits = type_.bits;
    const int usual = std::min(random_.pick({7, 8, 15, 16, 31, 32, 63, 64}), bits - 1);
    const APInt power = APInt::getOneBitSet(bits, random_.percent(50) ? usual : random_.between(0, bits - 1));
    switch (random_.between(0, 13)) {
      case 0: return number(0);
      case 1: return number(1);
      case 2: return number(-1);
      case 3: return APInt::getSignedMinValue(bits);
      case 4: return APInt::getSignedMaxValue(bits);
      case 5: return APInt(power);
      case 6: return power - 1;
      case 7: return -power;
      case 8: return power + 1;
      case 9: return ~power;
      case 10:
      case 11: return number(random_.between(-12, 12));
      default: return any_bits();
    }
  }

  APInt integer() {
    if (need_ == Need::shift) return number(random_.percent(25) ? type_.bits - 1 : random_.between(0, type_.bits - 1));
    if (need_ == Need::index) return number(random_.between(0, lanes_ - 1));
    if (need_ == Need::count) return number(random_.between(0, lanes_));
    const bool is_random = mood_ == Mood::random || type_.bits == 1;
    const APInt value = is_random ? any_bits() : mood_ == Mood::small ? number(random_.between(0, 7)) : edge();
    return need_ == Need::nonzero && value.isZero() ? number(1) : value;
  }

  /// Below that power of two, with every digit random.
  APInt below_power(int most) {
    const int exponent = random_.percent(40) ? most - 1 : random_.between(std::min(most - 1, -2), most - 1);
    const APInt power = float_near(std::ldexp(1, exponent), type_.bits);
    return power | any_bits().getLoBits(fraction_bits());
  }

  [[nodiscard]] int fraction_bits() const { return float_near(1, type_.bits).countr_zero(); }
  [[nodiscard]] int largest_exponent() const { return std::min(1 << (type_.bits - fraction_bits() - 2), 1000); }

  APInt magnitude() {
    const int bits = type_.bits;
    if (need_ == Need::in_range && mood_ != Mood::small)
      return below_power(std::min(user_bits_ - (is_unsigned_ ? 0 : 1), largest_exponent()));
    if (mood_ == Mood::small) return float_near(random_.between(0, 6) * 0.5, bits);
    if (mood_ == Mood::random) return below_power(std::min(random_.pick({4, 4, 30, 70}), largest_exponent()));
    const APInt infinity = float_near(INFINITY, bits);
    switch (random_.between(mood_ == Mood::special ? -3 : 0, 7)) {
      case -3: return float_near(NAN, bits);
      case -2: return infinity - random_.between(0, 1);
      case -1: return random_.percent(15) ? any_bits().getLoBits(fraction_bits()) : APInt(infinity);
      case 0: return float_near(0, bits);
      case 1: return float_near(1, bits);
      case 2:
      case 3: return float_near(random_.between(1, 24) * 0.25, bits);
      case 4:
      case 5: break;
      default: return below_power(8);
    }
    const int exponent = random_.pick({-1, 0, 7, 8, 11, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64});
    return float_near(std::ldexp(1, std::min(exponent, largest_exponent() - 1)), bits) + random_.between(0, 2) - 1;
  }

  APInt real() {
    APInt value = magnitude();
    if (!is_unsigned_ && random_.percent(40)) value.setSignBit();
    return value;
  }

  Leaf type_;
  Mood mood_;
  Random& random_;
  Need need_ = Need::nothing;
  int user_bits_ = 0;
  int lanes_ = 40;
  bool is_unsigned_ = false;
};

}  // namespace

Lanes draw_constant(const Function& function, int node, Random& random) {
  const Mood mood = random.pick({Mood::edges, Mood::edges, Mood::edges, Mood::edges, Mood::small, Mood::special});
  return Drawer(function, node, mood, random).draw(random.percent(65));
}

void draw_rows(Function& function, std::size_t count, Random& random) {
  constexpr std::array kMoods{Mood::edges, Mood::random, Mood::special, Mood::edges, Mood::small};
  for (std::size_t row = 0; row < count; ++row, ++function.rows) {
    for (int i = 0; i < std::ssize(function.nodes); ++i) {
      if (function.nodes[i].is(Form::input))
        function.nodes[i].values.push_back(Drawer(function, i, kMoods.at(row % kMoods.size()), random).draw(false));
    }
  }
}

}  // namespace crossgate::operations
