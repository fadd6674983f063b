#include "reports/footnotes.h"

#include <fmt/core.h>

#include "reports/grid.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedNotes = 3;

/// Remarks, each with what it applies to.
class Remarks {
 public:
  void add(const std::string& remark, const std::string& subject) { subjects_[remark].insert(subject); }

  void add_tools_of(const CellResult& cell) {
    if (!cell.front_end.empty()) add("front end: " + cell.front_end, "for LLVM " + cell.llvm);
    if (!cell.jit_linker.empty()) add("linked by " + cell.jit_linker, cell.target);
  }

  [[nodiscard]] std::string lines() const {
    std::string text;
    for (const auto& [remark, subjects] : subjects_)
      text += fmt::format("{} ({})\n", remark, listed({subjects.begin(), subjects.end()}));
    return text;
  }

 private:
  std::map<std::string, std::set<std::string>> subjects_;
};

/// "lead: first in 3 cells, second in 1 cell"
std::string counts_line(const char* lead, const std::map<std::string, int>& counts) {
  Strings parts;
  for (const auto& [name, count] : counts) parts.push_back(name + " in " + counted(count, "cell"));
  return parts.empty() ? "" : fmt::format("{}: {}\n", lead, join(parts, ", "));
}

}  // namespace

std::string footnotes(const Report& report) {
  Remarks remarks;
  for (const CellResult& cell : report.cells) {
    if (cell.executable_stack == true) remarks.add(cell.name + " asks for an executable stack", cell.target);
    for (const Failure& finding : cell.allowed)
      remarks.add(fmt::format("allowed: {}: {}: {}", cell.name, name_of(finding.kind), finding.message), cell.target);
    if (cell.status == Status::skip) remarks.add("skipped: " + cell.reason, cell.refused ? cell.name : cell.target);
    remarks.add_tools_of(cell);
  }
  std::string text;
  for (const auto& line : unchecked_lines(report.cells)) text += line + "\n";
  text += remarks.lines();
  for (const auto& note : report.notes) text += "note: " + note + "\n";
  return text;
}

std::string brief_footnotes(const Report& report) {
  Remarks remarks;
  std::map<std::string, int> unchecked;
  std::map<std::string, int> allowed;
  std::set<std::string> executable_stacks;
  std::set<std::string> refused;
  for (const CellResult& cell : report.cells) {
    for (const auto& sentence : cell.unchecked) ++unchecked[sentence.substr(0, sentence.find(':'))];
    for (const Failure& finding : cell.allowed) ++allowed[std::string(name_of(finding.kind))];
    if (cell.executable_stack == true) executable_stacks.insert(cell.name);
    if (cell.refused && cell.status == Status::skip) refused.insert(cell.name);
    remarks.add_tools_of(cell);
  }
  std::string text = counts_line("not checked", unchecked) + counts_line("allowed", allowed) + remarks.lines();
  if (!refused.empty()) text += "skipped: the front end refuses " + counted(std::ssize(refused), "source") + "\n";
  if (!executable_stacks.empty())
    text += "an executable stack is asked for in " + counted(std::ssize(executable_stacks), "case") + "\n";
  for (const auto& note : std::span(report.notes).first(std::min(report.notes.size(), kListedNotes)))
    text += "note: " + note + "\n";
  if (report.notes.size() > kListedNotes)
    text += fmt::format("note: and {} more\n", report.notes.size() - kListedNotes);
  return text;
}

}  // namespace crossgate
