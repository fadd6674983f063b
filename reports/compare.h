// Baselines, and what changed between two sets of results.
//
// A baseline is a JSON report cut down to what the gate compares, so it has no paths, times or messages.
#pragma once

#include <functional>

#include "reports/model.h"

namespace crossgate {

/// Whether a run was asked for this stored cell.
using Selected = std::function<bool(const CellResult&)>;

/// The module's own frames at the peak, or the whole peak where those are not known, may grow by `stack_tolerance`
/// percent and then kStackSlack bytes.
constexpr std::int64_t kStackSlack = 256;

/// By how many percent a cell's code may grow. With none, its size trips nothing.
using SizeTolerance = std::optional<double>;

// These two fill in the later report's `changes`, `compared` and `trends`.
/// A cell that starts to pass trips the gate too, so that the baseline is kept true.
void gate(const Report& baseline, Report& run, const Selected& selected, double stack_tolerance,
          SizeTolerance size_tolerance = {});
/// Only what got worse trips. If each report has one LLVM that the other lacks, the two are lined up.
void diff(const Report& before, Report& after, double stack_tolerance, SizeTolerance size_tolerance = {});
/// The cells of the first LLVM, and those of the second. Throws FormatError unless there are two.
std::pair<Report, Report> split_by_llvm(const Report& both);

/// Whether the gate would need a cell's frames to judge a peak of that depth.
using NeedsFrames = std::function<bool(const CellResult&, std::int64_t peak_bytes)>;
/// It refers to `baseline`.
NeedsFrames frames_needed_by(const Report& baseline);

struct Blessing {
  Report baseline;
  std::vector<CellKey> removed;
};
/// The baseline with its selected cells replaced by the run's. A cell that could not run keeps its old record, and so
/// do all of a case that could not be read.
Blessing bless(const Report& baseline, const Report& run, const Selected& selected);

/// Skips the refused sources that the baseline records as such; with none, all of them.
void set_aside_refusals(Report& run, const Report* baseline);

}  // namespace crossgate
