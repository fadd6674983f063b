// Jump tables that lie far from the code, in the medium code model.
// CROSSGATE: on target=x86_64 link-mode=jitlink: xfail link JITLink puts an empty GOT at address 0
#include "../jump_tables.h"
