#include "reports/markdown.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "reports/causes.h"
#include "reports/unicode.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

// A comment on a pull request is limited to 65,536 characters, so each part of the report has a share.
constexpr std::size_t kPartBytes = 7000;
constexpr std::size_t kDiagnosisBytes = 3000;

/// Text that stays text on one line, whatever it holds.
std::string escaped(const std::string& bytes) {
  const std::string text = displayable(bytes);
  const auto is_word_at = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool inside_word = text[i] == '_' && is_word_at(i - 1) && is_word_at(i + 1);
    const bool is_special =
        !inside_word && std::string_view("\\`*_[]<>|&~$\n\t").find(text[i]) != std::string_view::npos;
    // A character reference is inert in every dialect, which a backslash is not before '<' or '|'.
    result += is_special ? fmt::format("&#{};", static_cast<int>(text[i])) : std::string(1, text[i]);
  }
  return result;
}

/// Indented, so that no fence can be closed early.
std::string code_block(const std::string& text) {
  std::string block = "    ";
  for (const char c : displayable(text.substr(0, kDiagnosisBytes))) block += c == '\n' ? "\n    " : std::string(1, c);
  block.erase(block.find_last_not_of(" \n") + 1);
  return block + "\n\n";
}

std::string cut_table(const Table& table) {
  const std::string text = markdown_table(table);
  if (text.size() <= kPartBytes) return text + "\n";
  const std::string kept = text.substr(0, text.rfind('\n', kPartBytes) + 1);
  return fmt::format("{}\nAnd {} more rows, which the HTML report has.\n\n", kept,
                     std::ssize(table) + 1 - std::ranges::count(kept, '\n'));
}

std::string folded(const char* title, const Table& table) {
  return fmt::format("<details><summary>{}</summary>\n\n{}</details>\n\n", title, cut_table(table));
}

std::string problems(const Report& report) {
  const auto groups = group_problems(report);
  std::string text = groups.empty() ? "" : "### Problems\n\n";
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (text.size() > kPartBytes)
      return text + fmt::format("And {} more, which the HTML report has.\n\n", groups.size() - i);
    const CellResult& cell = *groups[i][0];
    const std::string alike =
        groups[i].size() > 1 ? fmt::format(", and {} alike", counted(std::ssize(groups[i]) - 1, "cell")) : "";
    text +=
        fmt::format("**{}** {} on {}{}\n\n", name_of(cell.status), escaped(cell.name), escaped(cell.place()), alike);
    text += code_block(diagnosis(cell) + "  rerun: " + cell.rerun);
  }
  return text;
}

std::string unchecked(const Report& report) {
  Table table{{"What could not be checked"}};
  for (const auto& line : unchecked_lines(report.cells)) table.push_back({line});
  return table.size() > 1 ? cut_table(table) : "";
}

std::string allowed(const Report& report) {
  Table table{{"Allowed in", "place", "finding"}};
  for (const CellResult& cell : report.cells) {
    for (const Failure& finding : cell.allowed)
      table.push_back({cell.name, cell.place(), fmt::format("{}: {}", name_of(finding.kind), finding.message)});
  }
  return table.size() > 1 ? cut_table(table) : "";
}

}  // namespace

std::string write_markdown(const Report& report) {
  std::string text = "## crossgate: " + report.summary() + "\n\n";
  if (report.changes) text += "Against the baseline, **" + report.gate_summary() + "**.\n\n";
  if (const auto causes = causes_in(report); !causes.empty()) text += cut_table(causes_table(report, causes));
  if (const Table changes = grouped_changes_table(report.changes.value_or(std::vector<Change>())); changes.size() > 1)
    text += cut_table(changes);
  for (const auto& [name, trend] : report.trends) text += cut_table(trend_table(name, trend));
  for (const auto& note : report.notes) text += "Note: " + escaped(note) + "\n\n";
  Table tools{{"tool", "version"}};
  for (const auto& [tool, version] : report.tools) tools.push_back({tool, version});
  text += problems(report) + allowed(report) + unchecked(report) +
          folded("All cases", Grid(report).table([](const Grid::Entry& entry) { return entry.text(); }));
  text += folded("Checks", checks_table(report.cells));
  if (!report.support.empty()) text += folded("Closures", support_table(report.support));
  return text + folded("Tools", tools);
}

std::string markdown_table(const Table& table) {
  std::string text;
  for (const auto& row : table) {
    for (const auto& entry : row) text += "| " + escaped(entry) + " ";
    text += "|\n";
    if (&row != table.data()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) text += "|---";
    text += "|\n";
  }
  return text;
}

}  // namespace crossgate
