// A complex double passes between clang and gcc.
// Disagreement: on 32-bit PowerPC, clang passes a pointer to a copy, and gcc passes the value in r3 to r6.
// CROSSGATE: target x86_64,ppc
// CROSSGATE: link abi-ppc-complex-argument.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: _Complex, c-call
// CROSSGATE: on target=ppc llvm=15-: xfail result|crash https://github.com/llvm/llvm-project/issues/56023
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

void OWN(callee0)(double _Complex p0) {
  wrong |= __real__ p0 != 5029.25;
  wrong |= __imag__ p0 != 1291.25;
}
void OWN(caller0)(void (*callee)(void)) {
  double _Complex p0 = 0;
  __real__ p0 = 5029.25;
  __imag__ p0 = 1291.25;
  ((__typeof__(&OWN(callee0)))callee)(p0);
}

