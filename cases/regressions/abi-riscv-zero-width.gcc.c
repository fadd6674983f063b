#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

typedef struct { long m0; int : 0; double m2; } type0_1;
type0_1 OWN(callee0)(void) {
  type0_1 result = {};
  result.m0 = (long)0x9e3779b9ff4afc95;
  result.m2 = 1291.25;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 result = ((__typeof__(&OWN(callee0)))callee)();
  wrong |= result.m0 != (long)0x9e3779b9ff4afc95;
  wrong |= result.m2 != 1291.25;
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
