// A frame too large for any target's offset field, with locals and an argument at its far ends.
#include <stdio.h>

__attribute__((noinline)) static void fill(volatile char* bytes, int count, int step) {
  for (int i = 0; i < count; i += 997) bytes[i] = (char)((i / 997 * step) & 63);
}

__attribute__((noinline)) int far(int a, int b, int c, int d, int e, int f, int g, int h, int on_stack) {
  volatile double before = a + 0.5;
  volatile char low[70000];
  volatile char high[1100000];
  volatile int after = b + c + d + e + f + g + h;
  fill(low, sizeof low, 3);
  fill(high, sizeof high, 5);
  return (int)(before * 2) + low[997 * 70] + high[997 * 1103] + after + on_stack;
}

int main(void) { printf("%d\n", far(1, 2, 3, 4, 5, 6, 7, 8, 1000)); }
