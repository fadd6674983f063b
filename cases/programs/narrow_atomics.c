// Atomics narrower than a word are built from a masked loop on most targets, which must spare the bytes beside them.
#include <stdatomic.h>
#include <stdio.h>

static struct {
  _Atomic signed char bytes[4];
  _Atomic short halves[2];
} shared = {{1, -2, 3, -4}, {-500, 600}};

int main(void) {
  printf("%d", atomic_fetch_add(&shared.bytes[1], 3));
  printf(" %d", atomic_fetch_and(&shared.bytes[3], 0x7E));
  printf(" %d", atomic_exchange(&shared.halves[1], -1));
  short expected = -500;
  printf(" %d", atomic_compare_exchange_strong(&shared.halves[0], &expected, -7));
  signed char wrong = 9;
  printf(" %d", atomic_compare_exchange_strong(&shared.bytes[2], &wrong, 0));
  printf(" %d\n%d %d %d %d %d %d\n", wrong, shared.bytes[0], shared.bytes[1], shared.bytes[2], shared.bytes[3],
         shared.halves[0], shared.halves[1]);
}
