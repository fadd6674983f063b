// An over-aligned local, an array of variable length and stack arguments need three ways to reach one frame.
#include <stdint.h>
#include <stdio.h>

__attribute__((noinline)) static int is_aligned(volatile void* address, int to) { return (uintptr_t)address % to == 0; }

__attribute__((noinline)) int sum(int count, int a, int b, int c, int d, int e, int f, int g, int h, int last) {
  _Alignas(128) volatile int fixed[4] = {a, b, c, d};
  int total = is_aligned(fixed, 128);
  for (int round = 1; round <= 3; ++round) {
    volatile int varying[count * round];
    for (int i = 0; i < count * round; ++i) varying[i] = i + last;
    total += varying[(count * round) - 1] + fixed[round] + is_aligned(varying, 4);
  }
  return total + e + f + g + h;
}

int main(void) {
  volatile int count = 37;
  printf("%d\n", sum(count, 1, 2, 3, 4, 5, 6, 7, 8, 900));
}
