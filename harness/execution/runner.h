// Runs many things at once, each thread with a lane of its own.
#pragma once

#include "harness/execution/session.h"

namespace crossgate {

/// Calls `work(index, lane)` for each index below `count`. Returns false if it was interrupted.
bool for_each_index(Session& session, std::size_t count, int threads,
                    const std::function<void(std::size_t, Lane&)>& work);

struct RunOptions {
  int threads = 1;
  fs::path artifacts;
  /// Called after each cell, by one thread at a time.
  std::function<void(const CellResult&)> on_cell;
};

/// The results are in the order of `cells`. After an interrupt, those that did not run are errors.
Report run_cells(Session& session, const std::vector<Cell>& cells, const RunOptions& options);

}  // namespace crossgate
