#include "harness/cell/scheduler.h"

#include <atomic>
#include <thread>

#include "harness/cell/trace.h"
#include "toolchains/system/interrupt.h"

namespace crossgate {

bool for_each_index(std::size_t count, int threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr first_error;
  const auto serve = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        throw_if_interrupted();
        work(index);
      }
    } catch (const Interrupted&) {
      next = count;
    } catch (...) {
      next = count;
      const std::scoped_lock lock(mutex);
      if (!first_error) first_error = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> helpers;
    const auto wanted = std::min<std::size_t>(std::min(threads, max_concurrent_jobs()), count);
    while (helpers.size() + 1 < wanted) helpers.emplace_back(serve);
    serve();
  }
  if (first_error) std::rethrow_exception(first_error);
  return interrupt_signal() == 0;
}

Report run_cells(Session& session, const std::vector<Cell>& cells, const RunOptions& options) {
  // Each cell holds a share of its case's work, which is freed when the last of them is done.
  std::vector<std::shared_ptr<CaseMemo>> shares;
  Report report;
  for (const Cell& cell : cells) {
    const bool same_case = !shares.empty() && cells[shares.size() - 1].source == cell.source;
    shares.push_back(same_case ? shares.back() : std::make_shared<CaseMemo>());
    report.cells.push_back(cell.result);
    if (!cell.is_decided()) report.cells.back().reason = "the run was interrupted before this cell finished";
  }
  std::mutex mutex;
  report.complete = for_each_index(cells.size(), options.threads, [&](std::size_t index) {
    report.cells[index] = run_cell(
        cells[index], session,
        {.memo = std::move(shares[index]), .keeps_output = options.keeps_output, .needs_frames = options.needs_frames},
        options.artifacts);
    const std::scoped_lock lock(mutex);
    if (options.on_cell) options.on_cell(report.cells[index]);
  });
  return report;
}

}  // namespace crossgate
