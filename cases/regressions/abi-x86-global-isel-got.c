// Position-independent code can update a global that another file defines.
// Fault: GlobalISel never loads the global's address from the GOT. It takes the GOT entry's offset for an absolute
//   address, and writes there.
// CROSSGATE: target x86_64
// CROSSGATE: link abi-x86-global-isel-got.gcc.c
// CROSSGATE: link-cflags -O0 -fno-instrument-functions
// CROSSGATE: llc-arg -global-isel
// CROSSGATE: llc-arg -global-isel-abort=0
// CROSSGATE: shape wrong code: c-call
// CROSSGATE: on llvm=0-16 opt=O0: skip these LLVMs crash in an unrelated pass
// CROSSGATE: on target=x86_64 llvm=22: xfail crash no upstream report was found
#define OWN(name) clang_##name
extern int wrong;
extern volatile long long wide;

long OWN(callee0)(void) {
  long result = (long)0x9e3779b9ff4afc95;
  return result;
}
void OWN(caller0)(void (*callee)(void)) {
  long result = ((__typeof__(&OWN(callee0)))callee)();
  wrong |= result != (long)0x9e3779b9ff4afc95;
}

