// The frames on a stack at one moment, and what two such moments say of why it grows.
#pragma once

#include "reports/model.h"

namespace crossgate {

struct CallChain {
  std::vector<StackFrame> frames;  ///< empty if they could not be found
  std::int64_t thread = 0;
  bool was_searched = false;  ///< some of the module's were found with no unwind table

  /// Of all the frames of that function; 0 if there is none.
  [[nodiscard]] std::int64_t bytes_of(const StackFrame& function) const;
};

struct StackCause {
  enum class Kind : std::uint8_t {
    unknown,
    library,  ///< the frames are not the module's
    recursion,
    frame,           ///< one frame, of which no more is known
    one_allocation,  ///< it took its whole size at once
    gradual,         ///< it was smaller when the stack was half as deep
  };

  Kind kind = Kind::unknown;
  std::vector<StackFrame> frames;  ///< the one that grew most, and then the rest of a cycle
};

/// What grew between the peaks at a smaller count and at a larger. With no `before`, what is largest.
StackCause compare_chains(const CallChain& before, const CallChain& after);

}  // namespace crossgate
