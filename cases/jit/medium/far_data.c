// Variables that lie far from the code, in the medium code model.
#include "../far_data.h"
