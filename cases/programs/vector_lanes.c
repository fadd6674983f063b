// Lanes of a vector keep their order through arithmetic, comparison and conversion, whatever the byte order.
#include <stdio.h>

typedef int ints __attribute__((vector_size(16)));
typedef float floats __attribute__((vector_size(16)));
typedef short shorts __attribute__((vector_size(16)));

static volatile ints given = {1, -20, 300, -4000};
static volatile shorts halves = {1, 2, 3, 4, -5, -6, -7, -8};

int main(void) {
  const ints a = given;
  const ints mixed = ((a * 3) >> 1) + (a < 0);
  const floats scaled = __builtin_convertvector(a, floats) * (floats){0.5F, 0.25F, 2, -1};
  const shorts squares = halves * halves - halves;
  for (int i = 0; i < 4; ++i) printf("%d %g %d %d\n", mixed[i], scaled[i], squares[i], squares[7 - i]);
}
