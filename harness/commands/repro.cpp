#include "harness/triage/repro.h"

#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode repro_command(const Options& options) {
  const fs::path folder = options.out;
  // Our files have fixed names, and must not replace anyone else's.
  if (fs::exists(folder) && !fs::is_empty(folder) && !is_repro_folder(folder))
    throw InputError({options.out}, "it is not empty; name a new folder");
  Triage triage(options);
  const PlannedCell& cell = triage.selection.cells[triage.choose()];
  Lane lane(triage.session);
  const Finished tried = write_repro(cell, lane, folder);
  print(printable("$ " + shell_quote((folder / "run.sh").string()) + "\n" + tried.output));
  if (shows_fault(tried)) {
    print(printable("\nThe report is " + (folder / "report.md").string() + "\n"));
    return kAsExpected;
  }
  throw EnvironmentError("run.sh " + tried.exit.text() + ", so it does not show this failure; the files are kept");
}

}  // namespace crossgate
