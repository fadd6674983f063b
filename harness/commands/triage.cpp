#include "harness/commands/triage.h"

#include <fmt/core.h>

#include "harness/commands/console.h"
#include "reports/terminal.h"

namespace crossgate {

Triage::Triage(const Options& options)
    : session(options.target_files),
      selection(session, options),
      report(run_with_progress(session, selection.cells, {options.threads})) {
  if (!report.complete) throw Interrupted();
  for (std::size_t i = 0; i < report.cells.size(); ++i) {
    if (!report.cells[i].failures.empty()) failing.push_back(i);
  }
  if (!failing.empty()) return;
  const auto error = std::ranges::find(report.cells, Status::error, &CellResult::status);
  if (error == report.cells.end())
    throw InputError("this works on a failing cell, and there is none: " + report.summary());
  if (error->bad_input) throw InputError(error->reason);
  throw EnvironmentError(error->reason);
}

std::size_t Triage::choose() const {
  const CellResult& first = report.cells[failing[0]];
  if (const CellResult& last = report.cells[failing.back()]; last.name != first.name)
    throw InputError("both " + first.name + " and " + last.name + " fail; name one case");
  print(describe(first));
  if (failing.size() > 1)
    print(fmt::format("This is the first of {} failing cells; --target, --llvm and --opt choose another.\n",
                      failing.size()));
  return failing[0];
}

}  // namespace crossgate
