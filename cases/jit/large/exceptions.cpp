// An exception through a JIT's frames, in the large code model.
// CROSSGATE: on target=aarch64 link-mode=rtdyld: xfail crash,link RuntimeDyld puts the GOT with the data
// CROSSGATE: on target=s390x: xfail link|crash,link llc reaches code from its unwind table by a 32-bit offset
// CROSSGATE: on target=ppc64le link-mode=rtdyld opt=O2: xfail crash RuntimeDyld overwrites what follows a call
// CROSSGATE: on target=riscv64 llvm=23-: xfail crash JITLink cuts the offset from an unwind table to its code
#include "../exceptions.h"
