// va_arg reads a struct that is passed after the registers are used up.
// Fault: the struct is passed as a pointer, but clang's va_arg aligns that pointer's stack slot as it would the struct.
//   It reads the wrong word and follows it.
// CROSSGATE: target x86_64,ppc
// CROSSGATE: link abi-ppc-va-arg-aligned-struct.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape wrong code: aggregate, c-call, c-call/many-arguments, c-call/varargs, long-long
// CROSSGATE: shape wrong code: aggregate, aggregate/aligned, c-call, c-call/many-arguments, c-call/varargs
// CROSSGATE: shape wrong code: aggregate, aggregate/aligned-member, c-call, c-call/many-arguments, c-call/varargs
// CROSSGATE: on target=ppc llvm=15-: xfail result|crash no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

typedef struct { long long m0; } type0_1;
void OWN(callee0)(long p0, long p1, long p2, long p3, long p4, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  wrong |= p1 != (long)0xbc6ef372fe94f8ab;
  wrong |= p2 != (long)0xdaa66d2cfddff4bf;
  wrong |= p3 != (long)0xf8dde6e5fd29f0d5;
  wrong |= p4 != (long)0x9715609ffc74ece9;
  __builtin_va_list rest;
  __builtin_va_start(rest, p4);
  long p5 = __builtin_va_arg(rest, long);
  wrong |= p5 != (long)0xb54cda58fbbee8ff;
  long p6 = __builtin_va_arg(rest, long);
  wrong |= p6 != (long)0xd3845412fb09e493;
  long p7 = __builtin_va_arg(rest, long);
  wrong |= p7 != (long)0xf1bbcdcbfa53e0a9;
  long p8 = __builtin_va_arg(rest, long);
  wrong |= p8 != (long)0x8ff34785f99edcbd;
  type0_1 p9 = __builtin_va_arg(rest, type0_1);
  wrong |= p9.m0 != (long long)0xae2ac13ef8e8d8d3;
  __builtin_va_end(rest);
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long p1 = (long)0xbc6ef372fe94f8ab;
  long p2 = (long)0xdaa66d2cfddff4bf;
  long p3 = (long)0xf8dde6e5fd29f0d5;
  long p4 = (long)0x9715609ffc74ece9;
  long p5 = (long)0xb54cda58fbbee8ff;
  long p6 = (long)0xd3845412fb09e493;
  long p7 = (long)0xf1bbcdcbfa53e0a9;
  long p8 = (long)0x8ff34785f99edcbd;
  type0_1 p9 = {};
  p9.m0 = (long long)0xae2ac13ef8e8d8d3;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

