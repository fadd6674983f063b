// Writes what programs print as their expected output.
#pragma once

#include "harness/cases/plan.h"

namespace crossgate {

/// A file is written only if all the cells that it serves printed the same, and failed in nothing else. Those then
/// pass. Returns notes on what was written, and what was not.
Strings bless_output(const std::vector<Cell>& cells, Report& report);

}  // namespace crossgate
