// Runs an image at the loop counts that the checks need.
#pragma once

#include "harness/run/runner.h"

namespace crossgate {

/// For any count: it has no arguments yet. Throws InputError.
Invocation invocation_of(const Entry& entry, const Expectation& expectation, const Objects& objects,
                         const BuildContext& context);

/// The model's answer at a count, or null.
using ReferenceAt = std::function<const Reference*(std::int64_t n)>;

/// `earlier`, if not null, is what a shortcut saw. Where smaller counts serve only to measure depth, and the run at the
/// largest count now gives its depth again to the byte, they are not run again.
Observations measure(Runner& runner, Invocation invocation, const Expectation& expectation,
                     const ReferenceAt& reference_at, const Observations* earlier = nullptr);

}  // namespace crossgate
