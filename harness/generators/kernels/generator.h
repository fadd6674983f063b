// Generators of programs in the kernel language, which the interpreter judges.
#pragma once

#include "harness/generators/generator.h"

namespace crossgate {

/// Loops, branches, buffers, parallel work and packed calls, some of which fail.
std::string generate_kernel(Random& random);
/// A graph of small, odd shapes, with a random legal schedule for each task.
std::string generate_graph(Random& random);
/// A closure of a random signature, which gcc's code calls.
std::string generate_closure(Random& random);

Generator kernel_generator();
Generator closure_generator();

}  // namespace crossgate
