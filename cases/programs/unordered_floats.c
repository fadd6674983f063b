// Comparisons with NaN and signed zero, which targets encode in their flags in different ways.
#include <math.h>
#include <stdio.h>

int main(void) {
  static volatile double values[] = {NAN, -0.0, 0.0, INFINITY, -1};
  for (int i = 0; i < 5; ++i) {
    const double a = values[i];
    const double b = values[(i + 1) % 5];
    printf("%d%d%d%d%d%d %d%d %d %g\n", a < b, a <= b, a == b, a != b, !(a < b), !(a >= b), isunordered(a, b),
           islessgreater(a, b), fpclassify(a) == FP_ZERO, i == 0 ? fmax(a, 2) : copysign(3, a));
  }
}
