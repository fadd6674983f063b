// Puts into words what the run showed of where the stack went. The IR only finds the line, in the function that the run
// points to.
#pragma once

#include "harness/checks/facts.h"
#include "harness/run/observation.h"

namespace crossgate {

Strings explain_growth(const StackGrowth& growth, const Expectation& expectation, const Facts& facts);
/// For an overflow, or a budget that was passed.
Strings explain_depth(const CallChain& peak, const Facts& facts);
Strings backtrace_of(const CallChain& chain);

}  // namespace crossgate
