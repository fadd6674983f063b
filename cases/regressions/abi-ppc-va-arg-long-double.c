// va_arg reads a double that follows a long double.
// Fault: a long double takes two float registers, but clang's va_arg counts one. The double is read from the second
//   half of the long double.
// CROSSGATE: target x86_64,ppc
// CROSSGATE: link abi-ppc-va-arg-long-double.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: shape wrong code: c-call, c-call/varargs, long-double, real
// CROSSGATE: on target=ppc llvm=15-: xfail result no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

void OWN(callee0)(long p0, ...) {
  wrong |= p0 != (long)0x9e3779b9ff4afc95;
  __builtin_va_list rest;
  __builtin_va_start(rest, p0);
  long double p1 = __builtin_va_arg(rest, long double);
  wrong |= p1 != 1291.25;
  double p2 = __builtin_va_arg(rest, double);
  wrong |= p2 != 383.25;
  __builtin_va_end(rest);
}
void OWN(caller0)(void (*callee)(void)) {
  long p0 = (long)0x9e3779b9ff4afc95;
  long double p1 = 1291.25;
  double p2 = 383.25;
  ((__typeof__(&OWN(callee0)))callee)(p0, p1, p2);
}

