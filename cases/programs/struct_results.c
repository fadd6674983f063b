// Structs on both sides of each target's limit for returning in registers, and libc's own div and lldiv.
#include <stdio.h>
#include <stdlib.h>

#define DEFINE(name, type, count)                             \
  struct name {                                               \
    type v[count];                                            \
  };                                                          \
  __attribute__((noinline)) struct name make_##name(type x) { \
    struct name made;                                         \
    for (int i = 0; i < (count); ++i) made.v[i] = x + i;      \
    return made;                                              \
  }
#define SHOW(name, count) printf(#name " %g %g\n", (double)make_##name(7).v[0], (double)make_##name(9).v[(count) - 1])

DEFINE(c3, char, 3)
DEFINE(s5, short, 5)
DEFINE(f3, float, 3)
DEFINE(d4, double, 4)
DEFINE(d9, double, 9)

int main(void) {
  volatile int seven = 7;
  SHOW(c3, 3), SHOW(s5, 5), SHOW(f3, 3), SHOW(d4, 4), SHOW(d9, 9);
  const div_t small = div(-45, seven);
  const lldiv_t wide = lldiv(1LL << 45, seven);
  printf("%d %d %lld %lld\n", small.quot, small.rem, wide.quot, wide.rem);
}
