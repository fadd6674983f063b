// Constants that lie far from the code, in the large code model.
// CROSSGATE: on target=aarch64 opt=O0: xfail link|crash,link at O0, llc reaches constant pools by adrp
// CROSSGATE: on target=s390x: xfail link|crash,link llc reaches constant pools by a 32-bit offset
#include "../constant_pools.h"
