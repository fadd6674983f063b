// Narrow integers and floats go on the stack once the registers are used up, at either end of their slots.
#include <stdio.h>

typedef void shower(signed char, unsigned char, short, unsigned short, int, long long, signed char, short, signed char,
                    unsigned short, float, double, float, float, double, float, float, double, float, double, _Bool);

static void show(signed char a, unsigned char b, short c, unsigned short d, int e, long long f, signed char g, short h,
                 signed char i, unsigned short j, float k, double l, float m, float n, double o, float p, float q,
                 double r, float s, double t, _Bool u) {
  printf("%d %d %d %d %d %lld %d %d %d %d\n", a, b, c, d, e, f, g, h, i, j);
  printf("%g %g %g %g %g %g %g %g %g %g %d\n", k, l, m, n, o, p, q, r, s, t, u);
}

int main(void) {
  shower* volatile call = show;
  call(-1, 255, -3, 65535, -5, -6, -7, -8, -9, 65000, 1, 2, 3, 4, 5, 6, 7, 8, 9.5F, 10.5, 1);
}
