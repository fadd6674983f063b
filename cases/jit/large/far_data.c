// Variables that lie far from the code, in the large code model.
// CROSSGATE: on target=aarch64 link-mode=rtdyld: xfail crash,link RuntimeDyld puts the GOT with the data
// CROSSGATE: on target=riscv64 llvm=23-: xfail unwind JITLink cuts the offset from an unwind table to its code
#include "../far_data.h"
