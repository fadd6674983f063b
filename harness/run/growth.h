// Whether peak stack depth grows with the loop count. docs/stack.md gives the reasoning.
#pragma once

#include <functional>

#include "reports/model.h"

namespace crossgate {

struct Growth {
  /// What became, at larger counts, of growth that was seen up to the case's own.
  enum class Beyond : std::uint8_t { unknown, goes_on, falls };

  std::vector<DepthSample> samples;           ///< in order of n
  std::optional<double> bytes_per_iteration;  ///< 0 if the depth is bounded; nothing if that could not be told
  std::string doubt;                          ///< why not; or with 0, what could still hide
  std::vector<DepthSample> rising;            ///< the four samples, evenly apart, that show growth best
  Beyond beyond = Beyond::unknown;

  [[nodiscard]] bool grows() const { return bytes_per_iteration > 0; }
  /// The count at which a stack of that size is full, along the curve of `rising`.
  [[nodiscard]] double overflows_at(std::int64_t stack_bytes) const;
};

/// The depth of one call at that count, or kOverflowed, or kCutShort, or nothing if it went wrong. `is_rising` is
/// whether a rise has been seen already, so that the answer is worth a longer wait.
using DepthAt = std::function<std::optional<std::int64_t>(std::int64_t n, bool is_rising)>;
constexpr std::int64_t kOverflowed = INT64_MAX;
constexpr std::int64_t kCutShort = -1;

/// When to try counts above the case's own.
enum class LookFurther : std::uint8_t { never, if_there_is_reason, always };

/// Probes as few counts as will decide it. Which those are follows from the depths alone; if one of them is cut short
/// by a limit of time or memory, nothing is decided.
Growth measure_growth(DepthSample top, const DepthAt& depth_at, LookFurther further);

}  // namespace crossgate
