// A dense switch, a sparse one and computed gotos, whose tables each target addresses in its own way.
#include <stdio.h>

__attribute__((noinline)) static int dense(int which, int x) {
  switch (which) {
    case -2: return x + 1;
    case -1: return x * 3;
    case 0: return x ^ 85;
    case 1: return x - 17;
    case 2: return x << 2;
    case 4: return x / 5;
    case 5: return -x;
    default: return 0;
  }
}

__attribute__((noinline)) static int sparse(long long which) {
  switch (which) {
    case -(1LL << 40): return 1;
    case 7: return 2;
    case (1LL << 32) + 7: return 3;
    default: return 4;
  }
}

__attribute__((noinline)) static int interpret(const char* code) {
  static void* const operations[] = {&&stop, &&increment, &&twice};
  int value = 0;
  goto* operations[*code++ - '0'];
increment:
  ++value;
  goto* operations[*code++ - '0'];
twice:
  value *= 2;
  goto* operations[*code++ - '0'];
stop:
  return value;
}

int main(void) {
  volatile long long seven = 7;
  for (volatile int which = -3; which <= 6; ++which) printf("%d ", dense(which, 100));
  printf("| %d %d %d | %d\n", sparse(seven), sparse(seven + (1LL << 32)), sparse(seven << 32), interpret("1212210"));
}
