#include "reports/grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "reports/frames.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

auto severity(Status status, bool is_recorded) {
  constexpr std::array kRising{Status::skip, Status::pass, Status::xfail, Status::xpass, Status::error, Status::fail};
  const auto rank = [&](Status of) { return 2 * (std::ranges::find(kRising, of) - kRising.begin()); };
  return is_recorded ? rank(Status::xfail) + 1 : rank(status);
}

std::string word_for(const Grid::Entry& entry) {
  constexpr std::array<std::string_view, 6> kWords{"pass", "FAIL", "xfail", "XPASS", "skip", "ERROR"};
  return std::string(entry.is_recorded ? "recorded" : kWords[static_cast<std::size_t>(entry.worst)]);
}

std::string failures_text(const std::vector<Failure>& failures, const char* lead = "",
                          std::size_t most_notes = SIZE_MAX) {
  std::string text;
  for (const Failure& failure : failures) {
    text += fmt::format("  {}{}: {}\n", lead, name_of(failure.kind), failure.message);
    const Strings notes = failure.notes_and_advice();
    for (const auto& note : std::span(notes).first(std::min(most_notes, notes.size()))) text += "    " + note + "\n";
  }
  return text;
}

}  // namespace

std::string Grid::Entry::text() const {
  if (total == 0) return "-";
  return with_worst == total ? word_for(*this) : fmt::format("{} {}/{}", word_for(*this), with_worst, total);
}

std::string Grid::Entry::totals() const {
  if (total == skipped) return text();
  const std::string count = with_commas(total - skipped);
  if (worst == Status::pass || worst == Status::xfail) return count + " ok";
  return fmt::format("{} {} of {}", with_commas(with_worst), word_for(*this), count);
}

Grid::Grid(const Report& report, const std::function<std::string(const std::string&)>& row_of) {
  std::map<std::string, std::size_t> positions;
  const std::vector<bool> recorded = report.recorded();
  for (std::size_t i = 0; i < report.cells.size(); ++i) {
    const CellResult& cell = report.cells[i];
    if (!has(targets, cell.target)) targets.push_back(cell.target);
    const auto [found, is_new] = positions.emplace(row_of ? row_of(cell.name) : cell.name, rows.size());
    if (is_new) rows.push_back({found->first});
    Entry& entry = rows[found->second].entries[cell.target];
    const auto own = severity(cell.status, recorded[i]);
    if (own > severity(entry.worst, entry.is_recorded))
      entry = {cell.status, 0, entry.total, entry.skipped, recorded[i]};
    entry.with_worst += own == severity(entry.worst, entry.is_recorded) ? 1 : 0;
    entry.skipped += cell.status == Status::skip ? 1 : 0;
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

std::vector<std::vector<const CellResult*>> group_problems(const Report& report, bool recorded) {
  std::vector<std::vector<const CellResult*>> groups;
  std::map<std::string, std::size_t> group_of;
  const std::vector<bool> flags = report.recorded();
  for (std::size_t i = 0; i < report.cells.size(); ++i) {
    const CellResult& cell = report.cells[i];
    if ((!cell.is_unexpected() && cell.status != Status::error) || flags[i] != recorded) continue;
    // Frames differ by a few bytes from one cell to the next. The first note has the cause.
    const std::string key = cell.status == Status::error
                                ? cell.reason
                                : cell.name + "\n" + cell.reason + failures_text(cell.failures, "", 1);
    const auto [found, is_new] = group_of.emplace(key, groups.size());
    if (is_new) groups.emplace_back();
    groups[found->second].push_back(&cell);
  }
  return groups;
}

Table checks_table(const std::vector<CellResult>& cells) {
  std::map<std::string, std::map<Verdict, int>> counts;
  for (const CellResult& cell : cells) {
    for (const auto& [name, result] : cell.checks) ++counts[name][result.verdict];
  }
  Table table{{"check"}};
  for (const Verdict verdict : kVerdicts) table[0].emplace_back(name_of(verdict));
  for (auto& [name, count] : counts) {
    table.push_back({name});
    for (const Verdict verdict : kVerdicts) table.back().push_back(std::to_string(count[verdict]));
  }
  return table;
}

std::string checks_summary(const std::vector<CellResult>& cells) {
  std::map<Verdict, int> count;
  for (const CellResult& cell : cells) {
    for (const auto& [name, result] : cell.checks) ++count[result.verdict];
  }
  if (count.empty()) return {};
  return fmt::format("checks: {} held, {} failed, {} could not tell, {} did not apply\n", count[Verdict::held],
                     count[Verdict::failed], count[Verdict::could_not_tell], count[Verdict::does_not_apply]);
}

std::vector<std::string> unchecked_lines(const std::vector<CellResult>& cells) {
  std::map<std::string, std::map<std::string, std::set<std::string>>> targets_of;
  for (const CellResult& cell : cells) {
    for (const auto& sentence : cell.unchecked) targets_of[sentence][cell.name].insert(cell.target);
  }
  std::vector<std::string> lines;
  for (const auto& [sentence, cases] : targets_of) {
    std::map<std::set<std::string>, Strings> cases_on;
    for (const auto& [name, targets] : cases) cases_on[targets].push_back(name);
    Strings places;
    for (const auto& [targets, names] : cases_on)
      places.push_back(listed(names) + " on " + listed({targets.begin(), targets.end()}));
    lines.push_back(fmt::format("not checked: {} ({})", sentence, join(places, "; ")));
  }
  return lines;
}

std::string diagnosis(const CellResult& cell) {
  std::string text = failures_text(cell.failures) + failures_text(cell.allowed, "allowed ");
  if (cell.shows_frames && cell.stack && !contains(text, "at the peak")) {
    for (const auto& line : peak_lines(cell.stack->frames, cell.stack->thread, cell.stack->frames_n))
      text += "  " + line + "\n";
  }
  if (!cell.reason.empty()) text += "  " + cell.reason + "\n";
  for (const auto& note : cell.notes) text += "  note: " + note + "\n";
  return text;
}

}  // namespace crossgate
