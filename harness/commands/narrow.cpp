#include "harness/commands/narrow.h"

#include <fmt/core.h>

#include "harness/commands/publish.h"

namespace crossgate {

std::set<CellKey> cells_to_rerun(const std::string& report) {
  const Report earlier = load_report(report);
  const std::vector<bool> recorded = earlier.recorded();
  const std::set<CellKey> tripped = earlier.tripped();
  std::set<CellKey> keys;
  for (std::size_t i = 0; i < earlier.cells.size(); ++i) {
    const CellResult& cell = earlier.cells[i];
    if ((cell.is_unexpected() && !recorded[i]) || cell.status == Status::error || tripped.contains(cell.key()))
      keys.insert(cell.key());
  }
  if (keys.empty()) throw InputError({report}, "no cell went wrong in it, so there is nothing to run again");
  return keys;
}

Options with_axes_of(const std::set<CellKey>& cells, Options options) {
  const Settings named = options.settings();
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    Strings values;
    for (const CellKey& key : cells) {
      // A key leaves out the default link mode, which is one of these two.
      for (const auto& value : key.axes[axis].empty() ? Strings{"program", "shared"} : Strings{key.axes[axis]}) {
        if (value != "none" && !has(values, value)) values.push_back(value);
      }
    }
    const std::string setting = kAxes[axis].setting;
    const bool are_defaults = std::ranges::all_of(cells, [&](const CellKey& key) { return key.axes[axis].empty(); });
    if (named.axes[axis].empty() && !values.empty() && !are_defaults)
      options.directives.push_back({setting, join(values, ","), {"--" + setting}});
  }
  return options;
}

void keep_named(const Strings& patterns, Selection& selection) {
  Strings globs;
  for (const auto& pattern : patterns) globs.push_back("*" + pattern + "*");
  std::erase_if(selection.cells, [&](const Cell& cell) { return !matches_any(globs, cell.result.name); });
  if (selection.cells.empty()) throw InputError("no case's name matches --filter " + join(patterns, " or "));
  Strings& covered = selection.scope.cases;
  if (covered.empty()) return;
  covered.clear();
  for (const Case& source : selection.cases) {
    if (matches_any(globs, source.name)) covered.push_back(source.name);
  }
}

void keep_cells(const std::set<CellKey>& cells, Selection& selection) {
  std::erase_if(selection.cells, [&](const Cell& cell) { return !cells.contains(cell.result.key()); });
  std::set<CellKey> lacking = cells;
  for (const Cell& cell : selection.cells) lacking.erase(cell.result.key());
  if (!lacking.empty()) {
    throw InputError(fmt::format("{} on {} went wrong, and is not selected; give the paths and options of that run",
                                 lacking.begin()->name, lacking.begin()->place()));
  }
  // No other cell is asked for, so none can go missing.
  selection.scope.cases.clear();
}

}  // namespace crossgate
