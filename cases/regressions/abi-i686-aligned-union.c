// The argument after an over-aligned union passes between clang and gcc.
// Disagreement: clang gives the union only the 8 bytes of its largest member on the stack. gcc gives it all its 16.
// CROSSGATE: target x86_64,i686
// CROSSGATE: link abi-i686-aligned-union.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: aggregate, aggregate/aligned, aggregate/union, c-call, long-long
// CROSSGATE: on target=i686 llvm=15-: xfail result no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef union __attribute__((aligned(16))) { long long m0; long long m1; } type0_1;
void OWN(callee0)(type0_1 p0, long p1) {
  wrong |= p0.m0 != (long long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  p0.m0 = (long long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1);
}

