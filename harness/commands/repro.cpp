

#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "harness/triage/full_report.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode repro_command(const Options& options) {
  const fs::path directory = options.out;
  // Our files have fixed names, and must not replace anyone else's.
  if (fs::exists(directory) && !fs::is_empty(directory) && !is_repro_directory(directory))
    throw InputError({options.out}, "it is not empty; name a new folder");
  Triage triage(options);
  const Cell& cell = triage.choose();
  Finished tried;
  if (options.reduces) {
    const Draft draft = Draft::of_cell(cell, triage.session);
    const Reduced reduced = triage.reduce(cell, draft, options, directory / "case" / draft.name);
    tried = write_full_repro(cell, triage.cells_like(cell), reduced, triage.session, options.threads, directory);
  } else {
    const Repro repro = write_repro(cell, {}, triage.session, directory);
    Background background;
    std::ranges::copy_if(triage.report.cells, std::back_inserter(background.elsewhere),
                         [&](const CellResult& other) { return other.name == cell.result.name; });
    write_file(directory / "report.md", bug_report(repro, background, directory));
    tried = repro.tried;
  }
  // The commands that build the runtime would bury the verdict.
  Strings said = split(tried.output, "\n");
  std::erase_if(said, [](const std::string& line) { return line.starts_with("+ ") && contains(line, " runtime/"); });
  print(printable("$ " + shell_quote((directory / "run.sh").string()) + "\n" + join(said, "\n") + "\n"));
  if (shows_fault(tried)) {
    print(printable("\nThe report is " + (directory / "report.md").string() + "\n"));
    return kAsExpected;
  }
  throw EnvironmentError("run.sh " + tried.exit.text() + ", so it does not show this failure; the files are kept");
}

}  // namespace crossgate
