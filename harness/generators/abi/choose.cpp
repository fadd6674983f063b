// Empty structs and arrays of no length are left out: they are not standard C, and gcc and clang differ on them nearly
// everywhere.
#include <array>

#include "harness/generators/abi/prototype.h"

namespace crossgate::c_abi {
namespace {

constexpr auto kBasics = std::to_array<Basic>({
    {"long"},
    {"int", "", 32, 4},
    {"unsigned", "", 32},
    {"void*"},
    {"long long", "long-long", 64, 8},
    {"unsigned long long", "long-long", 64},
    {"signed char", "char", 8, 1},
    {"unsigned char", "char", 8},
    {"short", "short", 16, 2},
    {"unsigned short", "short", 16},
    {"_Bool", "_Bool", 1},
    {"double", "real", 0, 8},
    {"float", "real/float", 0, 4},
    {"long double", "long-double"},
    {"__int128", "__int128"},
    {"double _Complex", "_Complex"},
    {"float _Complex", "_Complex/float"},
    {"long double _Complex", "_Complex/long-double"},
    {"int _Complex", "_Complex/int"},
    {"signed char _Complex", "_Complex/char"},
});

class Chooser {
 public:
  explicit Chooser(Random& random) : random_(random) {
    // A few basic types, so that aggregates of one type, which many ABIs treat apart, are common.
    for (int count = random.pick({1, 1, 2, 3, 5}); count > 0; --count) {
      palette_.push_back(random.percent(35) ? &basic_named(random.pick({"float", "double"}))
                                            : &kBasics.at(random.between(0, kBasics.size() - 1)));
    }
    for (int* chance : {&unions_, &bit_fields_, &packed_, &aligned_, &vectors_, &arrays_})
      *chance = random.pick({0, 0, 0, 35});
  }

  Prototype choose() {
    Prototype made;
    if (random_.percent(60)) made.result = type(0);
    // Plain ones use up registers, so that the others meet the last of those, and the stack.
    for (const char* filler : {"long", "double"})
      made.parameters.insert(made.parameters.end(), random_.percent(40) ? random_.between(1, 9) : 0,
                             {.basic = &basic_named(filler)});
    for (int count = random_.between(1, 4); count > 0; --count) made.parameters.push_back(type(0));
    if (random_.percent(25)) random_.shuffle(made.parameters);
    made.parameters.push_back({.basic = &basic_named(random_.pick({"int", "double"}))});
    made.named =
        random_.percent(35) ? random_.between(1, static_cast<int>(made.parameters.size())) : made.parameters.size();
    return made;
  }

 private:
  const Basic* basic_with(int Basic::* use) {
    for (const Basic* basic = random_.pick(palette_);; basic = &kBasics.at(random_.between(0, kBasics.size() - 1))) {
      if (basic->*use != 0) return basic;
    }
  }

  CType member(int depth, bool is_first) {
    if (random_.percent(bit_fields_)) {
      CType field{.basic = basic_with(&Basic::field_bits), .is_unnamed = !is_first && random_.percent(30)};
      field.bits = field.is_unnamed && random_.percent(60) ? 0 : random_.between(1, field.basic->field_bits);
      return field;
    }
    CType made = type(depth + 1);
    if (random_.percent(arrays_)) made.count = random_.pick({1, 1, 2, 2, 3, 4});
    if (random_.percent(aligned_ / 2)) made.member_alignment = random_.pick({8, 16, 16, 32});
    return made;
  }

  CType type(int depth) {
    if (!random_.percent(std::array{65, 15, 5, 0}.at(depth))) {
      if (!random_.percent(vectors_)) return {.basic = random_.pick(palette_)};
      const Basic* lane = basic_with(&Basic::lane_bytes);
      return {CType::Form::vector, lane, lane->lane_bytes == 8 ? 16 : random_.pick({16, 16, 8})};
    }
    CType made{random_.percent(unions_) ? CType::Form::one_of : CType::Form::record};
    for (int count = random_.pick({1, 1, 2, 2, 2, 3, 4, 5}); count > 0; --count)
      made.members.push_back(member(depth, made.members.empty()));
    made.is_packed = random_.percent(packed_);
    if (random_.percent(aligned_)) made.alignment = random_.pick({8, 16, 16, 32});
    return made;
  }

  Random& random_;
  std::vector<const Basic*> palette_;
  // Each is a chance in a hundred.
  int unions_ = 0;
  int bit_fields_ = 0;
  int packed_ = 0;
  int aligned_ = 0;
  int vectors_ = 0;
  int arrays_ = 0;
};

}  // namespace

std::span<const Basic> all_basics() { return kBasics; }

const Basic& basic_named(std::string_view name) {
  return kBasics.at(std::ranges::find(kBasics, name, &Basic::name) - kBasics.begin());
}

Prototype choose_prototype(Random& random) { return Chooser(random).choose(); }

}  // namespace crossgate::c_abi
