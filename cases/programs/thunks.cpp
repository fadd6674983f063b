// Calls through a second base adjust `this` in a thunk, with floats, a struct result and stack arguments passing by.
#include <cstdio>

namespace {

struct Triple {
  long long a, b, c;
};

struct First {
  virtual ~First() = default;
  int one = 1;
};

struct Second {
  virtual ~Second() = default;
  virtual Triple mix(int a, double b, long long c, int d, int e, int f, int g, int h, int i) = 0;
  virtual Second* self() = 0;
  [[nodiscard]] int plain() const { return two; }
  int two = 2;
};

struct Both : First, Second {
  Triple mix(int a, double b, long long c, int d, int e, int f, int g, int h, int i) override {
    return {one + a, static_cast<long long>(b * two) + c, d + e + f + g + h + (100 * i)};
  }
  Both* self() override { return this; }
};

}  // namespace

int main() {
  Both both;
  Second* volatile second = &both;
  // ARM marks a pointer to a virtual member in another word than the other targets do.
  const volatile auto member = &Second::mix;
  int (Both::* const volatile inherited)() const = &Second::plain;
  const Triple t = (second->self()->*member)(10, 1.5, 1LL << 35, 1, 2, 3, 4, 5, 6);
  std::printf("%lld %lld %lld %d %d\n", t.a, t.b, t.c, (both.*inherited)(), dynamic_cast<First*>(second)->one);
}
