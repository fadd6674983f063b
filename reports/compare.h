// Baselines, and what changed between two sets of results.
//
// A baseline is a JSON report cut down to what the gate compares, so it has no paths, times or messages.
#pragma once

#include <functional>

#include "reports/model.h"

namespace crossgate {

/// Whether a run was asked for this stored cell.
using Selected = std::function<bool(const CellResult&)>;

/// Peak depth may grow by `stack_tolerance` percent and then kStackSlack bytes.
constexpr std::int64_t kStackSlack = 256;

/// A cell that starts to pass trips the gate too, so that the baseline is kept true.
std::vector<Change> gate(const Report& baseline, const Report& run, const Selected& selected, double stack_tolerance);
/// Only what got worse trips. If each report has one LLVM that the other lacks, the two are lined up.
std::vector<Change> diff(const Report& before, const Report& after, double stack_tolerance);
/// The baseline with its selected cells replaced by the run's. A cell that could not run keeps its old record.
Report bless(const Report& baseline, const Report& run, const Selected& selected);

}  // namespace crossgate
