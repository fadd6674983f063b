// Variables that lie far from the code, in the small code model.
#include "../far_data.h"
