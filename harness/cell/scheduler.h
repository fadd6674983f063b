// Runs many things at once.
#pragma once

#include "harness/cell/session.h"
#include "reports/compare.h"

namespace crossgate {

/// Calls `work` for each index below `count`, on as many of `threads` as the limit on open files allows. Returns false
/// if it was interrupted.
bool for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

struct RunOptions {
  int threads = 1;
  fs::path artifacts;
  bool keeps_output = false;
  NeedsFrames needs_frames;  ///< may be null
  /// Called after each cell, by one thread at a time.
  std::function<void(const CellResult&)> on_cell;
};

/// The results are in the order of `cells`. After an interrupt, those that did not run are errors.
Report run_cells(Session& session, const std::vector<Cell>& cells, const RunOptions& options);

}  // namespace crossgate
