// Short functions over integers, floats and vectors of every width, which test instruction selection.
#pragma once

#include "harness/generators/generator.h"

namespace crossgate {

Generator operations_generator();

}  // namespace crossgate
