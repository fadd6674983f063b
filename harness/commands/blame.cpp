#include "harness/triage/blame.h"

#include <fmt/core.h>

#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

/// A row for each case, target and LLVM, and a column for each pipeline.
Table matrix_of(const Report& report) {
  Table table{{"case", "target", "LLVM"}};
  for (const CellResult& cell : report.cells) {
    if (!has(table[0], cell.opt)) table[0].push_back(cell.opt);
  }
  for (const CellResult& cell : report.cells) {
    const Strings names{printable(cell.name), cell.target, cell.llvm};
    if (table.size() == 1 || !std::equal(names.begin(), names.end(), table.back().begin())) {
      table.push_back(names);
      table.back().resize(table[0].size(), "-");
    }
    const auto column = std::find(table[0].begin() + std::ssize(names), table[0].end(), cell.opt) - table[0].begin();
    table.back()[column] = is_clean(cell) ? "pass" : std::string(name_of(cell.status));
    if (!cell.failures.empty()) table.back()[column] = "FAIL " + name_of(cell.kinds());
  }
  return table;
}

}  // namespace

ExitCode blame_command(const Options& options) {
  Triage triage(options);
  const std::vector<CellResult>& cells = triage.report.cells;
  print(align_columns(matrix_of(triage.report)));

  std::vector<Blame> blames(triage.failing.size());
  const auto search = [&](std::size_t i, Lane& lane) {
    const std::size_t cell = triage.failing[i];
    blames[i] = blame(triage.selection.cells[cell], Symptom(cells[cell]), lane);
  };
  if (!for_each_index(triage.session, blames.size(), options.threads, search)) throw Interrupted();

  std::set<std::size_t> told;
  for (std::size_t i = 0; i < blames.size(); ++i) {
    if (told.contains(i)) continue;
    const CellResult& cell = cells[triage.failing[i]];
    Strings others;
    for (std::size_t j = i + 1; j < blames.size(); ++j) {
      const CellResult& other = cells[triage.failing[j]];
      if (other.name != cell.name || blames[j].pass != blames[i].pass) continue;
      if (blames[i].pass.empty() && blames[j].explanation != blames[i].explanation) continue;
      told.insert(j);
      others.push_back(fmt::format("{} {} {}", other.target, other.llvm, other.opt));
    }
    print(printable(fmt::format("\n{}  {}\n  {}\n{}", cell.name, cell.place(), blames[i].explanation,
                                others.empty() ? "" : "  likewise: " + join(others, ", ") + "\n")));
  }
  const auto error = std::ranges::find(cells, Status::error, &CellResult::status);
  if (error == cells.end()) return kAsExpected;
  print("\n" + describe(*error));
  return error->bad_input ? kBadInput : kCouldNotTell;
}

}  // namespace crossgate
