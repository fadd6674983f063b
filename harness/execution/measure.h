// Runs an image at the loop counts that the checks need.
#pragma once

#include "harness/execution/observe.h"

namespace crossgate {

struct Evidence {
  Observation main;                 ///< at the case's own n
  std::vector<Observation> others;  ///< at smaller counts
  std::optional<StackUse> stack;
  bool varies = false;  ///< the call depends on n
  /// Only for a kernel of ours is a smaller count known to be a fair input.
  bool others_are_valid = false;

  /// The runs that must be right.
  [[nodiscard]] std::vector<const Observation*> judged() const;
};

/// The interpreter's answer at this count, if the job has a kernel to ask.
const Reference* reference_for(const Job& job, std::int64_t n);
Evidence measure(Job& job);

}  // namespace crossgate
