#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "harness/commands/triage.h"
#include "harness/triage/full_report.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

/// The folder is meant to be published whole, so it is new, or holds an earlier repro that nobody has changed.
void require_free(const OwnFiles& folder) {
  const std::vector<fs::path> written = folder.written();
  const auto is_of_repro = [](const fs::path& name) { return name == "run.sh" || *name.begin() == "case"; };
  const fs::path& directory = folder.directory();
  if (fs::exists(directory) && !fs::is_empty(directory) && std::ranges::none_of(written, is_of_repro))
    throw InputError({directory}, "it is not empty; name a new folder");
  for (const fs::path& name : written) folder.require_replaceable(name);
}

}  // namespace

ExitCode repro_command(const Options& options) {
  const fs::path directory = options.out;
  const OwnFiles folder(directory);
  require_free(folder);
  Triage triage(options);
  const Cell& cell = triage.choose();
  const Inputs inputs = inputs_of(options, &triage.selection);
  for (const fs::path& name : folder.written()) refuse_input(directory / name, inputs);
  // The script is tried elsewhere, since it writes files too.
  const TemporaryDirectory staged(triage.session.toolbox.scratch());
  Finished tried;
  if (options.reduces) {
    const Draft draft = Draft::of_cell(cell, triage.session);
    folder.remove_all();
    const Reduced reduced = triage.reduce(cell, draft, options, folder, fs::path("case") / draft.name);
    tried = write_full_repro(cell, triage.cells_like(cell), reduced, triage.session, options.threads, staged.path());
  } else {
    const Repro repro = write_repro(cell, {}, triage.session, staged.path());
    Background background;
    std::ranges::copy_if(triage.report.cells, std::back_inserter(background.elsewhere),
                         [&](const CellResult& other) { return other.name == cell.result.name; });
    write_file(staged.path() / "report.md", bug_report(repro, background, staged.path()));
    tried = repro.tried;
    folder.remove_all();
  }
  folder.save_all(staged.path());
  // The commands that build the runtime would bury the verdict.
  Strings said = split(tried.output, "\n");
  std::erase_if(said, [](const std::string& line) { return line.starts_with("+ ") && contains(line, " runtime/"); });
  print(printable("$ " + shell_quote((directory / "run.sh").string()) + "\n" + join(said, "\n") + "\n"));
  std::set<std::string> data;
  for (const fs::path& name : folder.written()) {
    if (*name.begin() == "data") data.insert("  " + name.string() + "\n");
  }
  if (!data.empty())
    print(printable("\nThe folder holds these files of yours, which the program opened:\n" +
                    join(Strings(data.begin(), data.end()), "")));
  if (shows_fault(tried)) {
    print(printable("\nThe report is " + (directory / "report.md").string() + "\n"));
    return kAsExpected;
  }
  throw EnvironmentError("run.sh " + tried.exit.text() + ", so it does not show this failure; the files are kept");
}

}  // namespace crossgate
