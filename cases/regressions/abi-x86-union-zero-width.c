// A union of a float and a zero-width bit-field is returned between clang and gcc.
// Disagreement: clang ignores the bit-field and uses xmm0. gcc counts it as an integer and uses eax.
// CROSSGATE: target x86_64
// CROSSGATE: link abi-x86-union-zero-width.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate/union, bit-field/zero-width, c-call/result, real/float
// CROSSGATE: on opt=O0: skip the float may pass through eax by chance, which hides the difference
// CROSSGATE: on target=x86_64 llvm=15-: xfail result no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef union { float m0; int : 0; } type0_1;
type0_1 OWN(callee0)(void) {
  type0_1 result = {};
  result.m0 = 5029.25;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 result = ((__typeof__(&OWN(callee0)))callee)();
  wrong |= result.m0 != 5029.25;
}

