// Callees that lie far from their callers, in the medium code model.
#include "../far_calls.h"
