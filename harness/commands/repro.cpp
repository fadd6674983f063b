#include "harness/triage/repro.h"

#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode repro_command(const Options& options) {
  const fs::path directory = options.out;
  // Our files have fixed names, and must not replace anyone else's.
  if (fs::exists(directory) && !fs::is_empty(directory) && !is_repro_directory(directory))
    throw InputError({options.out}, "it is not empty; name a new folder");
  Triage triage(options);
  const Cell& cell = triage.selection.cells[triage.choose()];
  const Finished tried = write_repro(cell, triage.session, directory);
  print(printable("$ " + shell_quote((directory / "run.sh").string()) + "\n" + tried.output));
  if (shows_fault(tried)) {
    print(printable("\nThe report is " + (directory / "report.md").string() + "\n"));
    return kAsExpected;
  }
  throw EnvironmentError("run.sh " + tried.exit.text() + ", so it does not show this failure; the files are kept");
}

}  // namespace crossgate
