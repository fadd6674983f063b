// Bit-fields are laid out from opposite ends on big- and little-endian targets. A store leaves its neighbours alone.
#include <stdio.h>

struct fields {
  signed a : 3;
  unsigned b : 13;
  long long c : 41;
  unsigned : 0;
  _Bool d : 1;
  signed e : 31;
};

__attribute__((noinline)) struct fields step(struct fields f) {
  f.a -= 1;
  f.b += 8191;
  f.c *= -3;
  f.d = !f.d;
  f.e >>= 4;
  return f;
}

int main(void) {
  struct fields f = {2, 100, 1LL << 33, 0, -(1 << 29)};
  for (int i = 0; i < 3; ++i) {
    f = step(f);
    printf("%d %d %lld %d %d\n", f.a, f.b, (long long)f.c, f.d, f.e);
  }
}
