// A longjmp out of frames that use the callee-saved registers gives its caller's caller those back.
#include <setjmp.h>
#include <stdio.h>

static jmp_buf back;
static volatile int seed = 3;

__attribute__((noinline)) static double dive(int depth) {
  const double real = seed * 0.5;
  const int whole = seed * depth;
  if (depth == 0) longjmp(back, 42);
  return (dive(depth - 1) * real) + whole;
}

__attribute__((noinline)) static int attempt(void) {
  volatile int tries = 0;
  if (setjmp(back) == 42 && tries == 2) return tries;
  ++tries;
  return (int)dive(5);
}

int main(void) {
  const int a = seed + 1, b = seed * 7, c = seed - 9;
  const double x = seed * 1.25, y = seed / 8.0;
  const int tries = attempt();
  printf("%d %d %d %d %g %g\n", tries, a, b, c, x, y);
}
