#include "harness/commands/outputs.h"
#include "harness/commands/triage.h"

namespace crossgate {

ExitCode reduce_command(const Options& options) {
  Triage triage(options);
  const Cell& cell = triage.choose();
  const Draft draft = Draft::of_cell(cell, triage.session);
  const fs::path name = draft.name;
  const fs::path file = options.output.empty()
                            ? fs::path(options.out) / (name.stem().string() + ".reduced" + name.extension().string())
                            : fs::path(options.output);
  if (file.extension() != name.extension())
    throw InputError({file}, "the reduced case's name must end in " + name.extension().string());
  refuse_input(file, inputs_of(options, &triage.selection));
  triage.reduce(cell, draft, options, OwnFiles(file.parent_path()), file.filename());
  return kAsExpected;
}

}  // namespace crossgate
