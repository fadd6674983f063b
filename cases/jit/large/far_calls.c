// Callees that lie far from their callers, in the large code model.
// CROSSGATE: on target=aarch64 link-mode=rtdyld: xfail crash,link RuntimeDyld puts the GOT with the data
// CROSSGATE: on target=s390x: xfail link|crash,link llc reaches code from its unwind table by a 32-bit offset
// CROSSGATE: on target=riscv64 llvm=23-: xfail unwind JITLink cuts the offset from an unwind table to its code
#include "../far_calls.h"
