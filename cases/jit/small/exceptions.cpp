// An exception through a JIT's frames, in the small code model.
// CROSSGATE: on target=arm: xfail link neither linker has R_ARM_TARGET2
#include "../exceptions.h"
