// A trampoline to a JIT's function, in the large code model.
// CROSSGATE: on target=x86_64 link-mode=rtdyld: xfail crash RuntimeDyld counts GOTOFF64 from the first object's GOT
// CROSSGATE: on target=riscv64 llvm=23-: xfail unwind JITLink cuts the offset from an unwind table to its code
#include "../closures.h"
