#include "harness/commands/commands.h"

#include <fmt/core.h>

#include "harness/commands/console.h"

namespace crossgate {

Settings Options::settings() const {
  Settings settings;
  for (const Directive& directive : directives) settings.apply(directive);
  return settings;
}

Shard parse_shard(const std::string& text) {
  const auto slash = text.find('/');
  Shard shard{parse_number<int>(text.substr(0, slash)).value_or(0),
              slash == std::string::npos ? 0 : parse_number<int>(text.substr(slash + 1)).value_or(0)};
  if (shard.index < 1 || shard.index > shard.count)
    throw InputError("--shard takes I/N, with I from 1 to N, not '" + text + "'");
  return shard;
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

Selection::Selection(Session& session, const Options& options, const std::optional<RecordedNames>& recorded) {
  // A mistake in the options should be named even if no case is found.
  const Settings settings = options.settings();
  const std::vector<Place> places = session.catalogue.places(settings.axes);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    auto& [values, named] = scope.axes[axis];
    named = !settings.axes[axis].empty();
    for (const Place& place : places) {
      const std::string whole = rule_of(axis).recorded(place);
      const std::string value = axis == kLlvmAxis ? major_version(whole) : whole;
      if (!value.empty() && !has(values, value)) values.push_back(value);
    }
  }
  FoundCases found = find_cases(session.loader(options.directives), options.paths, recorded);
  cases = std::move(found.cases);
  scope.cases = std::move(found.covered);
  roots = std::move(found.roots);
  if (!found.passed_over.empty()) notes.push_back("passed over, for want of a compiler: " + listed(found.passed_over));
  if (cases.size() == 1 && !cases[0].problem.empty()) throw InputError(cases[0].problem);
  const auto is_kernel = [](const Case& source) { return source.form == Case::Form::kernel; };
  if (!settings.lowering.faults.empty() && std::ranges::none_of(cases, is_kernel)) {
    throw InputError("--fault changes only what the built-in compiler emits, and no .kern case was given");
  }
  std::map<std::string, Strings> unselected;
  for (const Case& source : cases) {
    const CasePlan planned = plan(source, session.catalogue);
    append(cells, planned.cells);
    if (!planned.unselected_targets.empty()) unselected[join(planned.unselected_targets, ",")].push_back(source.name);
  }
  for (const auto& [targets, names] : unselected)
    notes.push_back(fmt::format("it takes --target {} to run the rest of {}", targets, listed(names)));
}

}  // namespace crossgate
