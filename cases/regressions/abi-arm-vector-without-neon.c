// A 16-byte vector passes between clang and gcc where there is no NEON.
// Disagreement: clang passes each lane as an integer, in r0 to r3 and on the stack. gcc passes the vector in d0 and d1.
// CROSSGATE: target x86_64,arm
// CROSSGATE: link abi-arm-vector-without-neon.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: c-call, vector_size
// CROSSGATE: on target=arm llvm=15-: xfail result https://github.com/llvm/llvm-project/issues/63320
#define OWN(name) clang_##name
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

