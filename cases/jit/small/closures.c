// A trampoline to a JIT's function, in the small code model.
#include "../closures.h"
