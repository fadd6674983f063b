// Random choices that are the same on every machine, which the standard library's distributions are not.
//
// C++ does not fix the order in which a call's arguments are worked out, so draw only one number in each expression.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

namespace crossgate {

class Random {
 public:
  Random(std::uint64_t seed, std::uint64_t stream) : engine_((seed * 0x9E3779B97F4A7C15) + stream) {}

  std::uint64_t bits() { return engine_(); }
  /// From `least` to `most`, both included.
  int between(int least, int most) { return least + static_cast<int>(bits() % (most - least + 1)); }
  bool percent(int chance) { return between(1, 100) <= chance; }

  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[bits() % items.size()];
  }

  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return pick(std::vector<Item>(items));
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (auto i = items.size(); i > 1; --i) std::swap(items[i - 1], items[bits() % i]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace crossgate
