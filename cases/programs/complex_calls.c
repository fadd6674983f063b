// Complex numbers come back in registers, in pairs of them or in memory, by the target and the width.
#include <complex.h>
#include <stdio.h>

__attribute__((noinline)) float complex turn(float complex z, int times) {
  return times == 0 ? z : turn(z * I, times - 1);
}
__attribute__((noinline)) double complex product(int scale, double complex a, double complex b) {
  return scale * a * b;
}

int main(void) {
  volatile double two = 2;
  const float complex f = turn(3 + (4 * I), 3);
  const double complex d = product(2, 1 + (two * I), 3 - (two * I));
  printf("%g %g\n%g %g\n", crealf(f), cimagf(f), creal(d), cimag(d));
}
