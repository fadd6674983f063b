// What is asked of a function that was called: its status, its result, its tensors, and the calls that it made.
#pragma once

#include "harness/checks/rules.h"

namespace crossgate {

/// By its model or its formula.
Rules call_rules(const Expectation& expectation, const Observation& seen);
/// By another build's answer.
Rules call_rules(const Expectation& expectation, const Observation& seen, const Witness& witness);

inline Failure wrong_result(std::string actual, std::string expected) {
  return Failure::of_wrong_value(FailureKind::result, std::move(actual), std::move(expected));
}

}  // namespace crossgate
