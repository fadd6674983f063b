// Jump tables that lie far from the code, in the small code model.
#include "../jump_tables.h"
