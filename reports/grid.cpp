#include "reports/grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace crossgate {
namespace {

auto severity(Status status) {
  constexpr std::array kRising{Status::skip, Status::pass, Status::xfail, Status::xpass, Status::error, Status::fail};
  return std::ranges::find(kRising, status) - kRising.begin();
}

std::string failures_text(const CellResult& cell) {
  std::string text;
  for (const Failure& failure : cell.failures) {
    text += fmt::format("  {}: {}\n", name_of(failure.kind), failure.message);
    for (const auto& note : failure.notes) text += "    " + note + "\n";
  }
  return text;
}

}  // namespace

std::string Grid::Entry::text() const {
  if (total == 0) return "-";
  constexpr std::array<std::string_view, 6> kWords{"pass", "FAIL", "xfail", "XPASS", "skip", "ERROR"};
  const std::string word(kWords[static_cast<std::size_t>(worst)]);
  return with_worst == total ? word : fmt::format("{} {}/{}", word, with_worst, total);
}

Grid::Grid(const std::vector<CellResult>& cells) {
  std::map<std::string, std::size_t> row_of;
  for (const CellResult& cell : cells) {
    if (std::ranges::find(targets, cell.target) == targets.end()) targets.push_back(cell.target);
    const auto [found, is_new] = row_of.emplace(cell.name, rows.size());
    if (is_new) rows.push_back({cell.name});
    Entry& entry = rows[found->second].entries[cell.target];
    if (severity(cell.status) > severity(entry.worst)) entry = {cell.status, 0, entry.total};
    entry.with_worst += cell.status == entry.worst ? 1 : 0;
    ++entry.total;
  }
}

Table Grid::table(const std::function<std::string(const Entry&)>& show) const {
  Table table{{"case"}};
  table[0].insert(table[0].end(), targets.begin(), targets.end());
  for (Row row : rows) {
    table.push_back({row.name});
    for (const auto& target : targets) table.back().push_back(show(row.entries[target]));
  }
  return table;
}

std::vector<std::vector<const CellResult*>> group_problems(const std::vector<CellResult>& cells) {
  std::vector<std::vector<const CellResult*>> groups;
  std::map<std::string, std::size_t> group_of;
  for (const CellResult& cell : cells) {
    if (!cell.is_unexpected() && cell.status != Status::error) continue;
    const std::string key =
        cell.status == Status::error ? cell.reason : cell.name + "\n" + cell.reason + failures_text(cell);
    const auto [found, is_new] = group_of.emplace(key, groups.size());
    if (is_new) groups.emplace_back();
    groups[found->second].push_back(&cell);
  }
  return groups;
}

std::string diagnosis(const CellResult& cell) {
  std::string text = failures_text(cell);
  if (!cell.reason.empty()) text += "  " + cell.reason + "\n";
  for (const auto& note : cell.notes) text += "  note: " + note + "\n";
  return text;
}

}  // namespace crossgate
