// An exception through a JIT's frames, in the medium code model.
#include "../exceptions.h"
