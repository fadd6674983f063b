// Counting, swapping and rotating bits, for which each target has its own few instructions.
#include <stdio.h>

int main(void) {
  static volatile unsigned long long values[] = {1, 0x80000000, 0x0123456789ABCDEF, 0xFFFFFFFF00000100};
  for (int i = 0; i < 4; ++i) {
    const unsigned long long v = values[i];
    const unsigned low = v;
    const int by = (i * 21) + 1;
    printf("%d %d %d %d %d %llx %x %x %llx\n", __builtin_clzll(v), __builtin_ctzll(v), __builtin_popcountll(v),
           __builtin_clz(low), __builtin_parity(low), (unsigned long long)__builtin_bswap64(v), __builtin_bswap32(low),
           __builtin_bswap16(low), (v << (by % 64)) | (v >> (-by & 63)));
  }
}
