// Variables that lie far from the code, in the large code model.
// CROSSGATE: on target=aarch64 link-mode=rtdyld: xfail crash,link RuntimeDyld puts the GOT with the data
#include "../far_data.h"
