#include "reports/terminal.h"

#include <fmt/core.h>

#include <algorithm>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedAlike = 8;
constexpr std::size_t kShownPeaks = 27;
constexpr int kOutputLines = 8;

std::string painted(const std::string& text, Status status, bool colour) {
  if (!colour) return text;
  const char* code = "1;31";
  if (status == Status::pass) code = "32";
  if (status == Status::xfail) code = "33";
  if (status == Status::skip) code = "2";
  return fmt::format("\033[{}m{}\033[0m", code, text);
}

/// In characters, not counting colour codes.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\033') {
      i = std::min(text.find('m', i), text.size());
    } else if ((text[i] & 0xC0) != 0x80) {
      ++width;
    }
  }
  return width;
}

std::string heading_word(const CellResult& cell) { return Grid::Entry{cell.status, 1, 1}.text(); }

std::string result_of(const Support& row) {
  return row.works() || row.stage == "error" ? row.stage : row.stage + " fails";
}

std::string body_of(const CellResult& cell) {
  std::string text = diagnosis(cell);
  std::string_view rest = cell.output;
  for (int shown = 0; shown < kOutputLines && !rest.empty() && !cell.kinds().contains(FailureKind::compile); ++shown) {
    const auto end = std::min(rest.find('\n'), rest.size());
    text += fmt::format("  | {}\n", rest.substr(0, std::min<std::size_t>(end, 200)));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return cell.rerun.empty() ? text : text + "  rerun: " + cell.rerun + "\n";
}

std::string describe_group(const std::vector<const CellResult*>& group, bool colour) {
  const CellResult& first = *group[0];
  std::string text = " " + first.name + "  " + first.place() + "\n" + body_of(first);
  for (std::size_t i = 1; i < group.size() && i <= kListedAlike; ++i) {
    const CellResult& cell = *group[i];
    text +=
        fmt::format("{}{}{} {}{}{}", i == 1 ? "  likewise: " : ", ", cell.name == first.name ? "" : cell.name + " ",
                    cell.target, cell.llvm == first.llvm ? "" : cell.llvm + " ", cell.opt, cell.link_mode_after(" "));
  }
  if (group.size() > kListedAlike + 1) text += fmt::format(", and {} more", group.size() - kListedAlike - 1);
  return painted(heading_word(first), first.status, colour) + printable(text) + (group.size() > 1 ? "\n\n" : "\n");
}

/// What a passing grid does not show: checks that were not made, findings that were allowed, and executable stacks.
std::string footnotes(const Report& report) {
  std::map<std::string, std::set<std::string>> targets_of;
  for (const CellResult& cell : report.cells) {
    if (cell.executable_stack == true) targets_of[cell.name + " asks for an executable stack"].insert(cell.target);
    for (const Failure& finding : cell.allowed)
      targets_of[fmt::format("allowed: {}: {}: {}", cell.name, name_of(finding.kind), finding.message)].insert(
          cell.target);
    if (cell.status == Status::skip)
      targets_of["skipped: " + cell.reason].insert(cell.refused ? cell.name : cell.target);
    if (!cell.front_end.empty()) targets_of["front end: " + cell.front_end].insert("for LLVM " + cell.llvm);
    if (!cell.jit_linker.empty()) targets_of["linked by " + cell.jit_linker].insert(cell.target);
  }
  std::string text;
  for (const auto& line : unchecked_lines(report.cells)) text += line + "\n";
  for (const auto& [note, targets] : targets_of)
    text += fmt::format("{} ({})\n", note, listed({targets.begin(), targets.end()}));
  for (const auto& note : report.notes) text += "note: " + note + "\n";
  return printable(text);
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  for (const unsigned char c : text) {
    const bool is_control = (c < ' ' && c != '\n' && c != '\t') || c == 0x7F;
    result += is_control ? fmt::format("\\x{:02x}", c) : std::string(1, static_cast<char>(c));
  }
  return result;
}

std::string align_columns(const Table& table) {
  std::vector<std::size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) text += row[i] + std::string(widths[i] - width_of(row[i]) + 2, ' ');
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string describe(const CellResult& cell) { return describe_group({&cell}, false); }

std::string write_terminal(const Report& report, bool colour) {
  Table table =
      Grid(report.cells).table([&](const Grid::Entry& entry) { return painted(entry.text(), entry.worst, colour); });
  for (auto& heading : table[0]) heading = printable(heading);
  for (auto& row : table) row[0] = printable(row[0]);
  std::string text = report.cells.empty() ? "" : align_columns(table) + "\n";
  for (const auto& group : group_problems(report.cells)) text += describe_group(group, colour);
  std::size_t shown = 0;
  for (const CellResult& cell : report.cells) {
    if (cell.shows_frames && cell.ran() && !cell.is_unexpected() && shown++ < kShownPeaks)
      text += describe_group({&cell}, colour);
  }
  if (shown > kShownPeaks)
    text += fmt::format("The frames of {} more cells are in the JSON and HTML reports.\n", shown - kShownPeaks);
  return text + footnotes(report) + checks_summary(report.cells) + report.summary() + "\n";
}

Table changes_table(const std::vector<Change>& changes) {
  Table table{{"", "case"}};
  std::vector<std::size_t> axes;
  for (std::size_t i = 0; i < kAxisCount; ++i) {
    if (std::ranges::all_of(changes, [&](const Change& change) { return change.key.axes[i].empty(); })) continue;
    axes.push_back(i);
    table[0].emplace_back(kAxes[i].heading);
  }
  table[0].emplace_back("change");
  for (const bool trips : {true, false}) {
    for (const auto& change : changes) {
      if (change.trips != trips || change.way == Change::Way::added) continue;
      table.push_back({trips && change.way == Change::Way::better ? "unexpected" : std::string(name_of(change.way)),
                       change.key.name});
      for (const std::size_t i : axes) table.back().push_back(change.key.axes[i]);
      table.back().push_back(change.message);
    }
  }
  return table;
}

Table jit_support_table(const std::vector<Support>& support) {
  Table table{{"target", "llc", "link mode", "result", "linker", "why"}};
  for (const Support& row : support)
    table.push_back({row.target, row.llvm, row.strategy, result_of(row), row.linker,
                     replace_all(row.message, row.linker + ": ", "")});
  return table;
}

Table support_table(const std::vector<Support>& support) {
  Table table{{"target", "LLVM", "strategy", "result", "bytes", "nest", "executable stack", "why"}};
  for (const Support& row : support) {
    std::string stack = "-";
    if (row.executable_stack) stack = *row.executable_stack ? "yes" : "no";

    table.push_back({row.target, row.llvm, row.strategy, result_of(row), row.bytes ? std::to_string(*row.bytes) : "-",
                     row.nest_register.empty() ? "-" : row.nest_register, stack, row.message});
  }
  return table;
}

}  // namespace crossgate
