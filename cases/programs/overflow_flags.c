// Checked arithmetic reads a flag on some targets, and works it out on those that have none.
#include <limits.h>
#include <stdio.h>

#define TRY(type, a, b)                                    \
  do {                                                     \
    volatile type x = (a), y = (b);                        \
    type r;                                                \
    printf(#type " %d", __builtin_add_overflow(x, y, &r)); \
    printf(" %d", __builtin_sub_overflow(x, y, &r));       \
    printf(" %d", __builtin_mul_overflow(x, y, &r));       \
    printf(" %lld\n", (long long)r);                       \
  } while (0)

int main(void) {
  TRY(signed char, 100, -29);
  TRY(unsigned short, 256, 257);
  TRY(int, INT_MIN, -1);
  TRY(unsigned, 65536, 65535);
  TRY(long long, LLONG_MAX / 2, 2);
  TRY(unsigned long long, 1ULL << 63, 1ULL << 63);
}
