#include "harness/commands/console.h"
#include "harness/commands/publish.h"
#include "reports/compare.h"

namespace crossgate {

ExitCode diff_command(const Options& options) {
  const Report before = load_report(options.paths.at(0));
  Report after = load_report(options.paths.at(1));
  after.changes = diff(before, after, options.stack_tolerance);
  print_changes(after);
  save_reports(options, after);
  if (after.trips()) return kCheckFailed;
  if (std::ranges::any_of(after.cells, &CellResult::ran)) return kAsExpected;
  print("no cell ran in " + options.paths[1] + ", so nothing was compared\n");
  return kCouldNotTell;
}

}  // namespace crossgate
