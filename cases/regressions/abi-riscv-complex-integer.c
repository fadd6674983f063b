// A struct that holds a complex integer passes between clang and gcc.
// Disagreement: clang gives each part a register, a0 and a1. gcc packs both into a0.
// CROSSGATE: target x86_64,riscv64
// CROSSGATE: link abi-riscv-complex-integer.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape disagreement with gcc: _Complex, _Complex/char, aggregate, c-call
// CROSSGATE: shape disagreement with gcc: _Complex, _Complex/int, aggregate, c-call
// CROSSGATE: on target=riscv64 llvm=15-: xfail result https://github.com/llvm/llvm-project/pull/216404
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef struct { signed char _Complex m0; } type0_1;
void OWN(callee0)(type0_1 p0) {
  wrong |= __real__ p0.m0 != (signed char)0x9e3779b9ff4afc95;
  wrong |= __imag__ p0.m0 != (signed char)0xbc6ef372fe94f8ab;
}
void OWN(caller0)(void (*callee)(void)) {
  type0_1 p0 = {};
  __real__ p0.m0 = (signed char)0x9e3779b9ff4afc95;
  __imag__ p0.m0 = (signed char)0xbc6ef372fe94f8ab;
  ((__typeof__(&OWN(callee0)))callee)(p0);
}

