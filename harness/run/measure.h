// Runs an image as often as it takes to see what the checks need: at the case's own count, at the others that decide
// whether its stack grows, and once more wherever its frames are wanted.
#pragma once

#include "harness/run/frames.h"
#include "harness/run/runner.h"

namespace crossgate {

/// Null where there is no model.
using ReferenceAt = std::function<const Reference*(std::int64_t n)>;

struct Measuring {
  Invocation invocation;
  const Expectation& expectation;
  ReferenceAt reference_at;
  LookFurther further = LookFurther::if_there_is_reason;
  /// Whether to find the frames at a peak of that depth, though nothing is wrong with it.
  std::function<bool(std::int64_t)> wants_frames;
  bool explains = true;  ///< else frames are found only where a verdict depends on them
  /// It will be run again if it goes wrong, so nothing more is asked of a run that does.
  bool is_shortcut = false;
  /// The shortcut's. If the first run gives the same depth, what was learnt of the stack is kept.
  const Observations* earlier = nullptr;
};

Observations measure(Runner& runner, FrameReader& frames, const Measuring& measuring);

}  // namespace crossgate
