#include <stdint.h>
int checkpoint(void* p) { return (uintptr_t)p % 128 ? -1000 : 5; }
// NOLINTNEXTLINE(clang-diagnostic-unknown-attributes): gcc compiles this file
__attribute__((noipa)) static int once(int (*f)(int), int k) {
  volatile char pad[16 * k + 1];
  pad[0] = 3;
  return f(k) + pad[0];
}
int at_many_depths(int (*f)(int)) {
  for (int k = 0; k < 8; k++)
    if (once(f, k) != k + 8) return 1;
  return 0;
}
