// A struct of a 32-bit field of a long long and a float passes between clang and gcc.
// Disagreement: gcc passes the field in a0 and the float in fa0. clang passes the whole struct in a0, and copies fa0
//   from and to the 4 bytes past the struct's end.
// CROSSGATE: target x86_64,riscv64
// CROSSGATE: link abi-riscv-bit-field-and-float.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, bit-field, c-call, real, real/float
// CROSSGATE: on target=riscv64 llvm=15-22: xfail result no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef struct { long long m0 : 32; float m1; } type0_1;
void OWN(callee0)(type0_1 p0) {
  wrong |= p0.m0 != -1640531527;
  wrong |= p0.m1 != 1291.25;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0.m0 = -1640531527;
  p0.m1 = 1291.25;
  ((__typeof__(&OWN(callee0)))callee)(p0);
}

