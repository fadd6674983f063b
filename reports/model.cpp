#include "reports/model.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace crossgate {
namespace {

constexpr std::array<std::string_view, 6> kStatusNames{"pass", "fail", "xfail", "xpass", "skip", "error"};
constexpr std::array<std::string_view, 16> kKindNames{
    "compile",      "link",        "crash",        "timeout",      "result",         "stack-overflow",
    "stack-growth", "stack-depth", "entry-alloca", "handle-cache", "workspace-leak", "callee-saved",
    "trampoline",   "exec-stack",  "output",       "unwind"};

template <class Enum, class Names>
std::optional<Enum> named(const Names& names, std::string_view name) {
  const auto* found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

}  // namespace

std::string_view name_of(Status status) { return kStatusNames[static_cast<std::size_t>(status)]; }
std::string_view name_of(FailureKind kind) { return kKindNames[static_cast<std::size_t>(kind)]; }
std::optional<Status> status_named(std::string_view name) { return named<Status>(kStatusNames, name); }
std::optional<FailureKind> kind_named(std::string_view name) { return named<FailureKind>(kKindNames, name); }

std::string name_of(const FailureKinds& kinds) {
  std::string text;
  for (const FailureKind kind : kinds) text.append(text.empty() ? "" : ",").append(name_of(kind));
  return text;
}

std::string_view name_of(Verdict verdict) {
  return std::array{"held", "failed", "does not apply", "could not tell"}[static_cast<std::size_t>(verdict)];
}

Failure Failure::of_wrong_value(FailureKind kind, std::string actual, std::string expected) {
  return {.kind = kind,
          .message = actual + "; expected " + expected,
          .actual = std::move(actual),
          .expected = std::move(expected)};
}

Failure Failure::after(const std::string& lead) const {
  Failure placed = *this;
  placed.message.insert(0, lead);
  if (!actual.empty()) placed.actual.insert(0, lead);
  return placed;
}

std::vector<std::string> Failure::notes_and_advice() const {
  std::vector<std::string> all = notes;
  all.insert(all.end(), advice.begin(), advice.end());
  return all;
}

std::string Failure::ending() const { return exit_status ? fmt::format("exit status {}", *exit_status) : signal; }

std::string_view name_of(Change::Way way) {
  return std::array{"worse", "better", "added"}[static_cast<std::size_t>(way)];
}

std::string major_version(const std::string& llvm) {
  const auto build = std::min(llvm.find('+'), llvm.size());
  return llvm.substr(0, std::min(llvm.find('.'), build)) + llvm.substr(build);
}

std::optional<AxisIndex> axis_named(std::string_view setting) {
  const auto* found = std::ranges::find(kAxes, setting, &MatrixAxis::setting);
  return found == kAxes.end() ? std::nullopt : std::optional(static_cast<AxisIndex>(found - kAxes.begin()));
}

std::string CellKey::place() const {
  std::string text;
  for (const auto& value : axes) text += (text.empty() || value.empty() ? "" : " ") + value;
  return text;
}

bool Scope::covers(const CellResult& stored, bool case_exists) const {
  const CellKey key = stored.key();
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const auto& [values, named] = axes[i];
    const std::string& value = named && key.axes[i].empty() ? stored.*kAxes[i].value : key.axes[i];
    const bool chosen = std::ranges::count(values, value) > 0 || value == "none" || (value.empty() && !named);
    // A case that is gone can no longer say what it added to the defaults.
    if (!chosen && (named || case_exists)) return false;
  }
  return std::ranges::any_of(cases, [&](const std::string& name) {
    return name.empty() || name.ends_with('/') ? key.name.starts_with(name) : key.name == name;
  });
}

std::string CellKey::lines() const {
  std::string text = name + "\n";
  for (const auto& value : axes) text += value.empty() ? "" : value + "\n";
  return text;
}

bool Shard::holds(const CellKey& key) const {
  // FNV-1a, which unlike std::hash is the same on every machine. Its low bits mix poorly.
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const unsigned char c : key.lines()) hash = (hash ^ c) * 0x100000001B3;
  return static_cast<int>((hash >> 32) % count) == index - 1;
}

bool Report::trips() const { return changes && std::ranges::any_of(*changes, &Change::trips); }

std::set<CellKey> Report::tripped() const {
  std::set<CellKey> keys;
  for (const Change& change : changes ? std::span(*changes) : std::span<const Change>()) {
    if (change.trips) keys.insert(change.key);
  }
  return keys;
}

std::vector<bool> Report::recorded() const {
  const std::set<CellKey> keys = tripped();
  std::vector<bool> flags;
  flags.reserve(cells.size());
  for (const CellResult& cell : cells) flags.push_back(changes && cell.is_unexpected() && !keys.contains(cell.key()));
  return flags;
}

std::string Report::gate_summary() const {
  const auto count_of = [&](Change::Way way) { return changes ? std::ranges::count(*changes, way, &Change::way) : 0; };
  const char* verdict = trips() ? "the gate tripped" : "the gate holds";
  if (!trips() && compared_nothing()) verdict = "the gate cannot tell, since the two have no cell in common";
  if (!trips() && (!complete || count(Status::error) > 0))
    verdict = "the gate cannot tell, since some cells did not run";
  return fmt::format("{}: {} worse, {} better, {} added", verdict, count_of(Change::Way::worse),
                     count_of(Change::Way::better), count_of(Change::Way::added));
}

FailureKinds CellResult::kinds() const {
  FailureKinds kinds;
  for (const Failure& failure : failures) kinds.insert(failure.kind);
  return kinds;
}

std::vector<std::string> CellResult::checks_with(Verdict verdict) const {
  std::vector<std::string> names;
  for (const auto& [check, result] : checks) {
    if (result.verdict == verdict) names.push_back(check);
  }
  return names;
}

void CellResult::set_aside() {
  status = Status::skip;
  bad_input = false;
  notes.push_back(std::exchange(reason, "the front end refuses the source"));
}

CellKey CellResult::key() const { return {name, {target, major_version(llvm), opt, link_mode_after("")}}; }

std::string CellResult::link_mode_after(const char* separator) const {
  return link_mode_is_default ? "" : separator + link_mode;
}

std::string CellResult::place() const {
  return fmt::format("{}  LLVM {}  {}{}", target, llvm, opt, link_mode_after("  "));
}

std::int64_t Report::count(Status status) const { return std::ranges::count(cells, status, &CellResult::status); }

std::string Report::summary() const {
  std::string text = fmt::format("{} passed, {} failed", count(Status::pass), count(Status::fail));
  for (const auto& [status, words] :
       {std::pair{Status::xfail, "failed as expected"}, std::pair{Status::xpass, "passed unexpectedly"},
        std::pair{Status::skip, "skipped"}, std::pair{Status::error, "could not run"}}) {
    if (count(status) > 0) text += fmt::format(", {} {}", count(status), words);
  }
  if (const auto known = std::ranges::count(recorded(), true); known > 0)
    text += fmt::format("; {} of the failures {} recorded", known, known == 1 ? "is" : "are");
  return complete ? text : text + " (incomplete: the run was interrupted)";
}

}  // namespace crossgate
