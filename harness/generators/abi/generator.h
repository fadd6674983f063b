// C signatures, each called in all four pairings of clang and gcc.
#pragma once

#include "harness/generators/generator.h"

namespace crossgate {

Generator abi_generator();

}  // namespace crossgate
