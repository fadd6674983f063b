#define OWN(name) gcc_##name
extern int wrong;
extern volatile long long wide;

void OWN(callee0)(long p0, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  long double p1 = __builtin_va_arg(rest, long double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  __builtin_va_end(rest);
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long double p1 = 1291.25;
  double p2 = 383.25;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2);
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
