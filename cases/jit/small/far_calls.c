// Callees that lie far from their callers, in the small code model.
#include "../far_calls.h"
