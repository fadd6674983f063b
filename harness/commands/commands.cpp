#include "harness/commands/commands.h"

#include <fmt/core.h>

#include "harness/commands/console.h"

namespace crossgate {

Settings Options::settings() const {
  Settings settings;
  for (const Directive& directive : directives) settings.apply(directive);
  return settings;
}

Report run_with_progress(Session& session, const std::vector<Cell>& cells, RunOptions options) {
  const ProgressLine progress;
  progress.show(fmt::format("[0/{}]", cells.size()));
  int done = 0;
  int failed = 0;
  options.on_cell = [&](const CellResult& cell) {
    failed += cell.is_unexpected() ? 1 : 0;
    progress.show(fmt::format("[{}/{}] {} failed  {}  {}", ++done, cells.size(), failed, cell.name, cell.place()));
  };
  return run_cells(session, cells, options);
}

Selection::Selection(Session& session, const Options& options) {
  // A mistake in the options should be named even if no case is found.
  const Settings settings = options.settings();
  scope.axes = {{{.named = !settings.targets.empty()},
                 {.named = !settings.llvms.empty()},
                 {.named = !settings.pipelines.empty()}}};
  for (const Target* target : session.axes.targets(settings.targets)) scope.axes[0].values.push_back(target->name);
  for (const Llvm* llvm : session.axes.llvms(settings.llvms))
    scope.axes[1].values.push_back(major_version(llvm->version));
  for (const Pipeline& pipeline : Axes::pipelines(settings.pipelines)) scope.axes[2].values.push_back(pipeline.name());
  cases = Lane(session).loader(options.directives).load_all(options.paths, scope.cases);
  const auto is_kernel = [](const Case& source) { return source.form == Case::Form::kernel; };
  if (!settings.lowering.faults.empty() && std::ranges::none_of(cases, is_kernel)) {
    throw InputError("--fault changes only what crossgate's own backend emits, and no .kern case was given");
  }
  for (const Case& source : cases) append(cells, session.axes.plan(source));
}

}  // namespace crossgate
