// long double has four formats among the targets. Values that all hold exactly cross calls and conversions.
#include <stdio.h>

__attribute__((noinline)) static long double weigh(int a, long double x, float b, long double y, int c, long double z) {
  return (a * x) + (b * y) + (c * z);
}

int main(void) {
  volatile long double x = 1.5L;
  volatile long long whole = -123456789012LL;
  const long double sum = weigh(2, x, 0.5F, -8.25L, 3, 1024.125L);
  printf("%.4Lf %d %lld\n", sum, (int)sum, (long long)(whole * x));
  printf("%d %d %.3f\n", x<sum, -x> x, (double)(sum / 4));
}
