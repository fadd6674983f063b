// 64-bit division, shifts and comparisons are one instruction on some targets, and a library call or a dance on others.
#include <stdio.h>

int main(void) {
  static volatile long long values[] = {-0x123456789ABCLL, 0xFFFFFFFFLL, 0x100000001LL, -7};
  static volatile int shifts[] = {0, 31, 32, 63};
  for (int i = 0; i < 4; ++i) {
    const long long a = values[i];
    const long long b = values[(i + 1) % 4];
    const unsigned long long u = a;
    printf("%lld %lld %llu %llx %llx %lld %d %d\n", a / b, a % b, u / b, u * b, u << shifts[i], a >> shifts[i], a < b,
           u < (unsigned long long)b);
  }
}
