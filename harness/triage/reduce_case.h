// The order in which a failing case is reduced.
#pragma once

#include "harness/triage/reduction.h"

namespace crossgate {

struct Reduced {
  Draft draft;                  ///< a kernel or IR
  std::optional<Draft> source;  ///< what that IR came from, if only builds from the source pass
  bool is_finished = true;      ///< else the time ran out
};

/// `start` is `Draft::of_cell`'s, and `selected` the cells of its case. `say` gets a sentence on each thing that
/// vouches for the result, or does not. `on_try` is given only drafts of the same form as `start`.
Reduced reduce_case(const Cell& cell, const Draft& start, const std::vector<Cell>& selected, Session& session,
                    const ReductionOptions& options, const std::function<void(const std::string&)>& say);

/// The IR that the guilty pass of opt is given, as text. Nothing unless the pass is opt's, and ran on the case itself.
std::optional<std::string> ir_before(const Blame& blamed, const Draft& draft, const Place& place, Session& session);

}  // namespace crossgate
