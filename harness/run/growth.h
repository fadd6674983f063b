// Whether peak stack depth grows with the loop count. docs/checks.md gives the reasoning.
#pragma once

#include <functional>

#include "reports/model.h"

namespace crossgate {

/// The bytes per iteration that `samples`, in order of n, show; 0 if their variation is of a kind that bounded code
/// has.
double fit_growth(const std::vector<DepthSample>& samples);

/// The depth of one call at that count, or nothing if it did not finish.
using DepthAt = std::function<std::optional<std::int64_t>(std::int64_t n)>;

/// Probes as few counts as will decide it, none above `top.n`. The slope is left out if too few of them could run.
StackUse measure_growth(DepthSample top, const DepthAt& depth_at);

}  // namespace crossgate
