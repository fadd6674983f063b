// A struct of a float and an unnamed bit-field passes between clang and gcc.
// Disagreement: clang ignores the bit-field and uses xmm0. gcc counts it as an integer and uses edi.
// CROSSGATE: target x86_64,aarch64
// CROSSGATE: link abi-x86-unnamed-bit-field.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, bit-field, bit-field/unnamed, c-call
// CROSSGATE: on target=x86_64 llvm=15-: xfail result https://github.com/llvm/llvm-project/pull/216777
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef struct { float m0; int : 1; } type0_1;
void OWN(callee0)(type0_1 p0) {
  wrong |= p0.m0 != 5029.25;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0.m0 = 5029.25;
  ((__typeof__(&OWN(callee0)))callee)(p0);
}

