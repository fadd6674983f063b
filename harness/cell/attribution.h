// The step between the checks and the verdict: was it the code, or the machine, our runtime or the input?
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

struct Attribution {
  enum class Cause : std::uint8_t { code, machine, runtime, input };

  Cause cause = Cause::code;
  std::string reason;  ///< why there is no verdict
  Strings advice;      ///< for the first failure, if it is the code's all the same

  [[nodiscard]] bool is_verdict() const { return cause == Cause::code; }
};

/// For a trace whose result has its failures and its status.
Attribution attribute(const Trace& trace);
/// The part of that which follows from the checks that could not tell. `shown` is the case.
Attribution attribute_doubts(const std::vector<Outcome>& outcomes, bool has_failures, const std::string& shown);

}  // namespace crossgate
