#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef short __attribute__((vector_size(16))) type0_1;
void OWN(callee0)(type0_1 p0) {
  wrong |= p0[0] != (short)0x9e3779b9ff4afc95;
  wrong |= p0[1] != (short)0xbc6ef372fe94f8ab;
  wrong |= p0[2] != (short)0xdaa66d2cfddff4bf;
  wrong |= p0[3] != (short)0xf8dde6e5fd29f0d5;
  wrong |= p0[4] != (short)0x9715609ffc74ece9;
  wrong |= p0[5] != (short)0xb54cda58fbbee8ff;
  wrong |= p0[6] != (short)0xd3845412fb09e493;
  wrong |= p0[7] != (short)0xf1bbcdcbfa53e0a9;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0[0] = (short)0x9e3779b9ff4afc95;
  p0[1] = (short)0xbc6ef372fe94f8ab;
  p0[2] = (short)0xdaa66d2cfddff4bf;
  p0[3] = (short)0xf8dde6e5fd29f0d5;
  p0[4] = (short)0x9715609ffc74ece9;
  p0[5] = (short)0xb54cda58fbbee8ff;
  p0[6] = (short)0xd3845412fb09e493;
  p0[7] = (short)0xf1bbcdcbfa53e0a9;
  ((__typeof__(&OWN(callee0)))callee)(p0);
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
