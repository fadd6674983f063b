// Pieces of kernel text that more than one generator needs.
#pragma once

#include <string>

#include "backends/scalar.h"
#include "harness/generators/random.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// Puts `parts` in place of each "$". Unlike a call's arguments, a braced list is worked out from left to right, so
/// each part may draw random numbers.
std::string phrase(std::string_view pattern, const Strings& parts);

Prim any_number_type(Random& random);
std::string type_name(Prim prim);
/// A constant of that type, often at an edge of its range.
std::string literal(Random& random, Prim prim);

}  // namespace crossgate
