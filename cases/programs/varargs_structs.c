// Structs of each class pass through a variadic list, where some straddle the last register.
// CROSSGATE: on target=ppc: xfail output clang's va_arg aligns the slot of a struct's address as if it held the struct
#include <stdarg.h>
#include <stdio.h>

struct tiny {
  char a, b, c;
#if defined __powerpc64__ && defined __clang__ && __clang_major__ < 16
  char rest[5];  // that clang takes a shorter struct from the wrong end of its slot
#endif
};
struct floats {
  float x, y;
};
struct mixed {
  double d;
  int i;
};
struct large {
  long long v[5];
};

__attribute__((noinline)) static void show(int rounds, ...) {
  va_list list;
  va_start(list, rounds);
  while (rounds-- > 0) {
    const struct tiny t = va_arg(list, struct tiny);
    const struct floats f = va_arg(list, struct floats);
    const struct mixed m = va_arg(list, struct mixed);
    const struct large l = va_arg(list, struct large);
    printf("%d %d | %g %g | %g %d | %lld %lld\n", t.a, t.c, f.x, f.y, m.d, m.i, l.v[0], l.v[4]);
  }
  va_end(list);
}

int main(void) {
  const struct tiny t = {.a = 1, .b = 2, .c = 3};
  const struct floats f = {0.5F, -4};
  const struct mixed m = {2.25, -6};
  const struct large l = {{7, 8, 9, 10, 11}};
  // The last two are not read, unless the list is misread.
  show(3, t, f, m, l, t, f, m, l, t, f, m, l, l, l);
}
