// Jump tables that lie far from the code, in the large code model.
// CROSSGATE: on target=aarch64 opt=O0: xfail link|crash,link at O0, llc reaches jump tables by adrp
// CROSSGATE: on target=s390x: xfail link|crash,link llc reaches jump tables by a 32-bit offset
// CROSSGATE: on target=x86_64 llvm=15-17: xfail link|crash,link llvm/llvm-project#62894
// CROSSGATE: on target=riscv64 llvm=23-: xfail link llc reaches jump tables by a 32-bit offset
#include "../jump_tables.h"
