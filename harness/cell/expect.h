// From a case and its settings to what its module must do.
#pragma once

#include "harness/build/expectation.h"
#include "harness/build/toolbox.h"

namespace crossgate {

/// Throws InputError if the settings contradict each other, or the case.
Expectation expectation_of(const Case& source, const Settings& settings, const Target& target, Toolbox& toolbox);

}  // namespace crossgate
