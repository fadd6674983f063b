// A packed struct with a long long bit-field passes between clang and gcc.
// Disagreement: with r0 taken, clang passes it in r1 and r2. gcc aligns it as a long long, in r2 and r3.
// CROSSGATE: target x86_64,arm
// CROSSGATE: link abi-arm-packed-bit-field.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, aggregate/packed, bit-field, c-call
// CROSSGATE: on target=arm llvm=15-: xfail result no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef struct { long long m0; } type0_1;
typedef struct __attribute__((packed)) { long long m0 : 54; } type0_2;
type0_1 OWN(callee0)(type0_2 p0) {
  wrong |= p0.m0 != -6880887941639489;
  type0_1 result = {};
  result.m0 = (long long)0xbc6ef372fe94f8ab;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_2 p0 = {};
  p0.m0 = -6880887941639489;
  type0_1 result = ((__typeof__(&OWN(callee0)))callee)(p0);
  wrong |= result.m0 != (long long)0xbc6ef372fe94f8ab;
}

