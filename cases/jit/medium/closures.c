// A trampoline to a JIT's function, in the medium code model.
#include "../closures.h"
