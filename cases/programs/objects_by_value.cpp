// An object with a copy constructor is passed and returned through memory, however small, and an empty one takes no
// room.
// CROSSGATE: cflags -std=c++17
#include <cstdio>

namespace {

struct Empty {};

struct Anchored {
  explicit Anchored(int value) : value(value) {}
  Anchored(const Anchored& other) : value(other.value + 100) {}
  const Anchored* home = this;
  int value;
};

struct Pair : Empty {
  float x, y;
};

// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy is what is tested
[[gnu::noinline]] Anchored combine(Empty /*unused*/, Anchored a, Pair p, Empty /*unused*/, int last) {
  std::printf("%d %d %g %g %d\n", a.home == &a, a.value, p.x, p.y, last);
  return Anchored(a.value + last);
}

}  // namespace

int main() {
  auto* volatile call = combine;
  const Anchored given(1);
  const Anchored made = call({}, given, {{}, 0.5F, -2}, {}, 7);
  std::printf("%d %d\n", made.home == &made, made.value);
}
