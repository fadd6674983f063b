// Constants that lie far from the code, in the small code model.
#include "../constant_pools.h"
