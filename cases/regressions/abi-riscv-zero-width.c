// A struct of a long, a zero-width bit-field and a double is returned between clang and gcc.
// Disagreement: clang returns the double in a1. gcc ignores the bit-field, and returns the double in fa0.
// CROSSGATE: target x86_64,riscv64
// CROSSGATE: link abi-riscv-zero-width.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, bit-field, bit-field/zero-width, c-call, c-call/result, real
// CROSSGATE: on target=riscv64 llvm=15-: xfail result no upstream report was found
#define OWN(name) clang_##name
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

