// An exception passes through frames that saved integer and float registers, and the catcher gets its own back.
#include <cstdio>

namespace {

volatile int seed = 3;

[[gnu::noinline]] double dive(int depth) {
  const double x = seed * 0.5, y = seed * 1.5, z = seed * 2.5;
  const long long a = seed * 11LL, b = seed * 13LL;
  if (depth == 0) throw seed + 39;
  const double below = dive(depth - 1);
  return (((((below * x) + y) * z) + static_cast<double>(a)) * below) + static_cast<double>(b);
}

}  // namespace

int main() {
  const int a = seed + 1, b = seed * 7, c = seed - 9, d = seed << 4, e = seed * seed;
  const double x = seed * 1.25, y = seed / 8.0, z = seed - 0.5;
  try {
    dive(4);
  } catch (int code) {
    std::printf("%d | %d %d %d %d %d | %g %g %g\n", code, a, b, c, d, e, x, y, z);
  }
}
