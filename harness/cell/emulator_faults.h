// Keeps an emulator's own faults from being pinned on the code.
#pragma once

#include "harness/checks/checks.h"

namespace crossgate {

/// Throws EnvironmentError if the run failed because the emulator gave up, or if it gave a wrong answer and the code
/// holds an instruction that this emulator is known to get wrong.
void rule_out_emulator(const std::vector<Outcome>& outcomes, const Observation& seen, const Objects& objects,
                       const BuildContext& context);

}  // namespace crossgate
