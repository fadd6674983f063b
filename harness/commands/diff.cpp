#include "harness/commands/console.h"
#include "harness/commands/publish.h"
#include "reports/compare.h"

namespace crossgate {

ExitCode diff_command(const Options& options) {
  Report before = load_report(options.paths.at(0));
  Report after = load_report(options.paths.at(1));
  rename_cases(before, renaming_toward(after, names_in(before)));
  diff(before, after, options.stack_tolerance);
  print_changes(after);
  save_reports(options, after);
  if (after.trips()) return kCheckFailed;
  return after.compared_nothing() ? kCouldNotTell : kAsExpected;
}

}  // namespace crossgate
