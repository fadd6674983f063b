#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef struct { long long m0; } type0_1;
void OWN(callee0)(long p0, long p1, long p2, long p3, long p4, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  long p5 = __builtin_va_arg(rest, long);
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  long p6 = __builtin_va_arg(rest, long);
  wrong |= p6 != (long)0xd3845412fb09e493;
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  long p8 = __builtin_va_arg(rest, long);
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  type0_1 p9 = __builtin_va_arg(rest, type0_1);
  wrong |= p9.m0 != (long long)0xae2ac13ef8e8d8d3;
  __builtin_va_end(rest);
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  type0_1 p9 = {};
  p9.m0 = (long long)0xae2ac13ef8e8d8d3;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

void clang_caller0(void (*)(void)), clang_callee0(void);
static const struct test {
  void (*gcc_caller)(void (*)(void)), (*clang_caller)(void (*)(void));
  void (*gcc_callee)(void), (*clang_callee)(void);
} tests[] = {
    {gcc_caller0, clang_caller0, (void (*)(void))gcc_callee0, clang_callee0},
};

int printf(const char*, ...);
int fflush(void*);
int wrong;
volatile long long wide;

// gcc with itself checks the test, and clang with itself needs no reading of the ABI.
static const char* const steps[] = {"gcc calls gcc", "clang calls clang", "clang calls gcc", "gcc calls clang"};

static int is_right(const struct test* test, int step) {
  wrong = 0;
  (step == 0 || step == 3 ? test->gcc_caller : test->clang_caller)(step % 2 == 0 ? test->gcc_callee : test->clang_callee);
  return !wrong;
}

// For the fuzzer.
int run(int first) {
  for (int number = first; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4 && (step == 0 || !wrong); ++step) {
      printf(is_right(&tests[number], step) ? "." : "x");
      if (step < 3 && !wrong) fflush(0);
    }
    printf("\n");
    fflush(0);
  }
  return 0;
}

int main(void) {
  int status = 0;
  for (int number = 0; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4; ++step) {
      if (is_right(&tests[number], step)) continue;
      printf("signature %d goes wrong when %s\n", number, steps[step]);
      fflush(0);
      status = 1;
    }
  }
  return status;
}
