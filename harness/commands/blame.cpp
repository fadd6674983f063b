#include "harness/triage/blame.h"

#include <fmt/core.h>

#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "harness/triage/history.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

/// A row for each case, target, LLVM and link mode, and a column for each pipeline.
Table matrix_of(const Report& report) {
  Table table{{"case", "target", "LLVM"}};
  const bool has_link_modes = !std::ranges::all_of(report.cells, &CellResult::link_mode_is_default);
  if (has_link_modes) table[0].emplace_back(kAxes[kLinkModeAxis].heading);
  for (const CellResult& cell : report.cells) {
    if (!has(table[0], cell.opt)) table[0].push_back(cell.opt);
  }
  for (const CellResult& cell : report.cells) {
    Strings names{printable(cell.name), cell.target, cell.llvm};
    if (has_link_modes) names.push_back(cell.link_mode);
    auto row = std::find_if(table.begin() + 1, table.end(), [&](const Strings& other) {
      return std::equal(names.begin(), names.end(), other.begin());
    });
    if (row == table.end()) {
      row = table.insert(row, names);
      row->resize(table[0].size(), "-");
    }
    const auto column = std::find(table[0].begin() + std::ssize(names), table[0].end(), cell.opt) - table[0].begin();
    (*row)[column] = is_clean(cell) ? "pass" : std::string(name_of(cell.status));
    if (!cell.failures.empty()) (*row)[column] = "FAIL " + name_of(cell.kinds());
  }
  return table;
}

}  // namespace

ExitCode blame_command(const Options& options) {
  Triage triage(options);
  const std::vector<CellResult>& cells = triage.report.cells;
  print(align_columns(matrix_of(triage.report)));

  std::vector<Blame> blames(triage.failing.size());
  const std::vector<const Llvm*> llvms = llvms_to_try(triage.selection.cells, triage.session);
  Strings histories(blames.size());
  const auto search = [&](std::size_t i) {
    const std::size_t cell = triage.failing[i];
    blames[i] = blame(triage.selection.cells[cell], FailureSignature(cells[cell]), triage.session);
    histories[i] = history_of(triage.selection.cells[cell], cells[cell], llvms, [&](const Place& place) {
      return run_cell({*triage.selection.cells[cell].source, place}, triage.session, {Policy::trial()});
    });
  };
  if (!for_each_index(blames.size(), options.threads, search)) throw Interrupted();

  std::set<std::size_t> told;
  for (std::size_t i = 0; i < blames.size(); ++i) {
    if (told.contains(i)) continue;
    const CellResult& cell = cells[triage.failing[i]];
    Strings others;
    for (std::size_t j = i + 1; j < blames.size(); ++j) {
      const CellResult& other = cells[triage.failing[j]];
      if (other.name != cell.name || blames[j].pass != blames[i].pass || histories[j] != histories[i]) continue;
      if (blames[i].pass.empty() && blames[j].explanation != blames[i].explanation) continue;
      told.insert(j);
      others.push_back(other.key().place());
    }
    print(printable(fmt::format("\n{}  {}\n  {}\n{}{}", cell.name, cell.place(), blames[i].explanation,
                                histories[i].empty() ? "" : "  it is " + histories[i] + "\n",
                                others.empty() ? "" : "  likewise: " + join(others, ", ") + "\n")));
  }
  const auto error = std::ranges::find(cells, Status::error, &CellResult::status);
  if (error == cells.end()) return kAsExpected;
  print("\n" + describe(*error));
  return error->bad_input ? kBadInput : kCouldNotTell;
}

}  // namespace crossgate
