// A union of one double passes between clang and gcc.
// Disagreement: on big-endian ppc64, clang passes it in f1, and gcc in r3.
// CROSSGATE: target x86_64,ppc64
// CROSSGATE: link abi-ppc-union-of-one-double.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, aggregate/union, c-call, real
// CROSSGATE: on target=ppc64 llvm=15-: xfail result https://github.com/llvm/llvm-project/pull/223481
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef union { double m0; } type0_1;
void OWN(callee0)(type0_1 p0) {
  wrong |= p0.m0 != 5029.25;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0.m0 = 5029.25;
  ((__typeof__(&OWN(callee0)))callee)(p0);
}

