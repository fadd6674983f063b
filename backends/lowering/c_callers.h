// The C side of a closure call. A kernel never calls a closure itself: it hands the arguments to C, so that gcc is an
// independent witness of the calling convention and the optimiser cannot fold the trampoline away.
//
// A caller is `int (void *closure, slot *slots)`. The slots hold the result's numbers and then the arguments', each
// widened to 64 bits; a struct takes one for each field. It returns the code with which the closure failed, or 0.
#pragma once

#include "backends/language/program.h"

namespace crossgate {

std::string caller_name(std::ptrdiff_t index);
/// The types that fill a value's slots.
std::vector<Type> leaves_of(const Type& type);
std::string write_callers(const std::vector<Type>& closures);

}  // namespace crossgate
