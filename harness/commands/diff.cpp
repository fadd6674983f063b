#include "harness/cases/first_release.h"
#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "harness/commands/publish.h"
#include "reports/compare.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode diff_command(const Options& options) {
  check_reports(options, inputs_of(options));
  auto [before, after] = options.paths.size() == 1
                             ? split_by_llvm(load_report(options.paths[0]))
                             : std::pair(load_report(options.paths[0]), load_report(options.paths[1]));
  migrate_first_release(before, roots_of(after));
  diff(before, after, options.stack_tolerance, options.size_tolerance);
  print(write_comparison(after, {wants_colour(), options.is_full}));
  save_reports(options, after);
  if (after.trips()) return kCheckFailed;
  return after.compared_nothing() ? kCouldNotTell : kAsExpected;
}

}  // namespace crossgate
