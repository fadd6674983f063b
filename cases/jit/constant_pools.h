// Floats, wide integers and vectors that fit no instruction, and so are loaded from beside the code.
typedef int lanes __attribute__((vector_size(16)));

static volatile double real = 3;
static volatile float single = -2;
static volatile unsigned long long wide = 1;
static volatile int lane = 5;

int main(void) {
  if (real * 1234.5625 != 3703.6875 || single * 321.125F != -642.25F) return 1;
  if (__builtin_fabsf(single) != 2 || (double)wide != 1) return 2;
  if ((wide ^ 0x123456789ABCDEF1ULL) != 0x123456789ABCDEF0ULL) return 3;
  const lanes sum = (lanes){lane, lane, lane, lane} + (lanes){1000, -20000, 300000, -4000000};
  return sum[0] == 1005 && sum[1] == -19995 && sum[2] == 300005 && sum[3] == -3999995 ? 0 : 4;
}
