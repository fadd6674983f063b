// Runs a program of many generated samples, which judges itself. harness/generators/generator.h says what it prints.
#pragma once

#include "harness/run/executor.h"

namespace crossgate {

/// For each sample, how many of its steps came out right. One that crashes or hangs is passed over, and the program is
/// started again after it.
std::vector<std::size_t> run_samples(Executor& executor, const Bundle& bundle, Invocation invocation,
                                     const Signature& call, std::size_t samples);

}  // namespace crossgate
