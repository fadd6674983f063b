#include "reports/terminal.h"

#include <fmt/core.h>

#include <algorithm>

#include "reports/causes.h"
#include "reports/footnotes.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedAlike = 8;
constexpr std::size_t kShownPeaks = 27;
constexpr int kOutputLines = 8;
/// Beyond these, only the full report lists each one.
constexpr std::size_t kListedRows = 12;
constexpr std::ptrdiff_t kLinesOfProblems = 44;
constexpr std::size_t kWidestEntry = 110;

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

std::string describe_group(const std::vector<const CellResult*>& group, bool colour, bool is_recorded = false) {
  const CellResult& first = *group[0];
  std::string text = " " + first.name + "  " + first.place() + "\n" + body_of(first);
  for (std::size_t i = 1; i < group.size() && i <= kListedAlike; ++i) {
    const CellResult& cell = *group[i];
    text +=
        fmt::format("{}{}{} {}{}{}", i == 1 ? "  likewise: " : ", ", cell.name == first.name ? "" : cell.name + " ",
                    cell.target, cell.llvm == first.llvm ? "" : cell.llvm + " ", cell.opt, cell.link_mode_after(" "));
  }
  if (group.size() > kListedAlike + 1) text += fmt::format(", and {} more", group.size() - kListedAlike - 1);
  const std::string word = Grid::Entry{first.status, 1, 1, 0, is_recorded}.text();
  return painted(word, is_recorded ? Status::xfail : first.status, colour) + printable(text) +
         (group.size() > 1 ? "\n\n" : "\n");
}

/// Its first rows, each on one line of a screen.
std::string brief(Table table, const char* noun, bool is_full) {
  const std::size_t more = is_full ? 0 : std::max(table.size() - 1, kListedRows) - kListedRows;
  table.resize(table.size() - more);
  for (auto& row : table) {
    for (std::string& entry : row) entry = printable(entry);
    std::string& last = row.back();
    if (is_full || last.size() <= kWidestEntry) continue;
    last.replace(std::min(last.rfind(' ', kWidestEntry), last.size()), last.size(), " ...");
  }
  return align_columns(table) +
         (more > 0 ? fmt::format("and {}\n\n", counted(static_cast<long long>(more), std::string("more ") + noun))
                   : "\n");
}

/// A row for each of the outermost folders in which the cases differ.
Grid grid_of_folders(const Report& report) {
  std::string_view shared = report.cells[0].name;
  for (const CellResult& cell : report.cells)
    shared = shared.substr(0, std::ranges::mismatch(shared, cell.name).in1 - shared.begin());
  const std::size_t start = shared.rfind('/') + 1;
  Grid grid(report, [&](const std::string& name) {
    const auto slash = name.find('/', start);
    const std::string folder = name.substr(0, slash == std::string::npos ? start : slash + 1);
    return folder.empty() ? "./" : folder;
  });
  if (grid.rows.size() <= kListedRows) return grid;
  const auto has_problem = [](const Grid::Row& row) {
    return std::ranges::any_of(row.entries, [](const auto& entry) {
      return !entry.second.totals().ends_with(" ok") && entry.second.worst != Status::skip;
    });
  };
  std::ranges::stable_partition(grid.rows, has_problem);
  return grid;
}

std::string grid_text(const Report& report, const Grid& cases, bool by_folder, bool colour) {
  Table table = (by_folder ? grid_of_folders(report) : cases).table([&](const Grid::Entry& entry) {
    const bool is_fine = by_folder && entry.worst == Status::xfail;
    const Status status = entry.is_recorded ? Status::xfail : entry.worst;
    return painted(by_folder ? entry.totals() : entry.text(), is_fine ? Status::pass : status, colour);
  });
  if (by_folder) table[0][0] = "folder";
  for (auto& heading : table[0]) heading = printable(heading);
  for (auto& row : table) row[0] = printable(row[0]);
  if (!by_folder || table.size() <= kListedRows + 1) return align_columns(table) + "\n";
  const std::string more = counted(std::ssize(table) - 1 - kListedRows, "more folder");
  table.resize(kListedRows + 1);
  return align_columns(table) + "and " + more + "\n\n";
}

/// Each problem if they fit, and otherwise an example of each of the commonest causes. Sets `is_cut` if any is left
/// out.
std::string problems_text(const Report& report, TerminalStyle style, bool& is_cut) {
  const auto groups = group_problems(report);
  const auto recorded = group_problems(report, true);
  const auto lines_in = [](const std::string& text) { return std::ranges::count(text, '\n'); };
  std::string text;
  for (const auto& group : style.is_full ? recorded : decltype(recorded)())
    text += describe_group(group, style.colour, true);
  for (const auto& group : groups) text += describe_group(group, style.colour);
  const bool fits = style.is_full || groups.size() == 1 || lines_in(text) <= kLinesOfProblems;
  const std::vector<SharedCause> causes = causes_in(report);
  if (!fits) {
    text.clear();
    std::set<const CellResult*> shown;
    const auto is_shown = [&](std::size_t i) { return shown.contains(&report.cells[i]); };
    for (const SharedCause& cause : std::span(causes).first(std::min(causes.size(), kListedRows))) {
      if (cause.is_recorded || std::ranges::any_of(cause.cells, is_shown)) continue;
      const CellResult* example = &report.cells[cause.cells[0]];
      const std::string more = describe_group({example}, style.colour);
      if (!text.empty() && lines_in(text) + lines_in(more) > kLinesOfProblems) continue;
      text += more;
      shown.insert(example);
    }
  }
  is_cut |= !style.is_full && (!fits || !recorded.empty());
  if (groups.size() <= 1 && recorded.empty()) return text;
  return text + (text.empty() || text.ends_with("\n\n") ? "" : "\n") +
         brief(causes_table(report, causes), "cause", style.is_full);
}

std::string frames_text(const Report& report, bool colour) {
  std::string text;
  std::size_t shown = 0;
  for (const CellResult& cell : report.cells) {
    if (cell.shows_frames && cell.ran() && !cell.is_unexpected() && shown++ < kShownPeaks)
      text += describe_group({&cell}, colour);
  }
  if (shown <= kShownPeaks) return text;
  return text + fmt::format("The frames of {} are in the JSON and HTML reports.\n",
                            counted(static_cast<long long>(shown - kShownPeaks), "more cell"));
}

std::string changes_text(const Report& report, bool is_full, bool& is_cut) {
  std::string text;
  const Table each = changes_table(report.changes.value());
  const bool fits = is_full || each.size() <= kListedRows + 1;
  is_cut |= !fits;
  if (each.size() > 1)
    text = fits ? brief(each, "change", true) : brief(grouped_changes_table(*report.changes), "change", false);
  for (const auto& [name, trend] : report.trends) text += brief(trend_table(name, trend), "row", true);
  return text;
}

constexpr const char* kIsCut = "--full lists every case, problem, change and skip.\n";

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

std::string write_terminal(const Report& report, TerminalStyle style) {
  const Grid cases(report);
  const bool is_large = !style.is_full && cases.rows.size() > kListedRows;
  bool is_cut = is_large;
  std::string text = report.cells.empty() ? "" : grid_text(report, cases, is_large, style.colour);
  text += problems_text(report, style, is_cut);
  text += frames_text(report, style.colour);
  if (report.changes) text += changes_text(report, style.is_full, is_cut);
  text += printable(is_large ? brief_footnotes(report) : footnotes(report)) + checks_summary(report.cells);
  if (is_cut) text += kIsCut;
  if (report.trips()) text += "If these changes are meant, record them with --bless.\n";
  text += report.summary() + "\n";
  if (report.complete && std::ranges::none_of(report.cells, &CellResult::ran)) {
    const bool all_skipped = !report.cells.empty() && report.count(Status::error) == 0;
    text += fmt::format("{}, so nothing was shown to work\n", all_skipped ? "every cell was skipped" : "no cell ran");
  }
  return report.changes ? text + report.gate_summary() + "\n" : text;
}

std::string write_comparison(const Report& report, TerminalStyle style) {
  bool is_cut = false;
  const std::string text = changes_text(report, style.is_full, is_cut);
  return text + (is_cut ? kIsCut : "") + report.gate_summary() + "\n";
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
