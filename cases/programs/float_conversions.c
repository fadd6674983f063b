// Conversions between floats and 64-bit or unsigned integers, near the values where a shortcut rounds wrongly.
#include <stdio.h>

// No value here shows double rounding into a float, which QEMU 7.2 itself commits on POWER8.
int main(void) {
  static volatile unsigned long long integers[] = {0xFFFFFFFF, 0x8000000000000401, 0x8000018000000000, 16777217};
  static volatile double reals[] = {4294967295.0, 2147483648.5, 0.99, 3e9};
  for (int i = 0; i < 4; ++i) {
    const volatile float single = (float)integers[i];
    const volatile double twice = (double)integers[i];
    printf("%.0f %.0f %u %llu %lld\n", single, twice, (unsigned)reals[i], (unsigned long long)(reals[i] * 4294967296.0),
           (long long)-reals[i]);
  }
}
