#include "reports/causes.h"

#include <fmt/core.h>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

/// A reason often starts with the file that it is about.
std::string gist_of_error(const CellResult& cell) {
  const std::string line = first_line(cell.reason);
  const auto colon = line.find(": ");
  const bool names_file =
      colon != std::string::npos && contains(line.substr(0, colon), cell.name.substr(cell.name.rfind('/') + 1));
  return without_digits(names_file ? line.substr(colon) : line);
}

/// "12 in 3 cases"
std::string extent_of(const std::vector<CellKey>& keys) {
  std::set<std::string> names;
  for (const CellKey& key : keys) names.insert(key.name);
  return fmt::format("{} in {}", with_commas(std::ssize(keys)), counted(std::ssize(names), "case"));
}

std::string way_of(const Change& change) {
  return change.trips && change.way == Change::Way::better ? "unexpected" : std::string(name_of(change.way));
}

std::vector<std::string> row_of(const std::string& label, const Trend::Figures& figures) {
  const auto& [before, after] = figures;
  const std::string share =
      before > 0 ? fmt::format("{:+.1f}%", 100 * static_cast<double>(after - before) / static_cast<double>(before))
                 : "";
  return {label, with_commas(before), with_commas(after), share};
}

}  // namespace

std::vector<SharedCause> causes_in(const Report& report) {
  std::vector<SharedCause> causes;
  std::map<std::tuple<std::string, std::string, bool>, std::size_t> positions;
  const std::vector<bool> recorded = report.recorded();
  for (std::size_t i = 0; i < report.cells.size(); ++i) {
    const CellResult& cell = report.cells[i];
    const auto add = [&](std::string_view label, const std::string& gist, const std::string& words) {
      const auto [known, is_new] = positions.emplace(std::tuple(std::string(label), gist, recorded[i]), causes.size());
      if (is_new) causes.push_back({std::string(label), first_line(words), recorded[i]});
      std::vector<std::size_t>& cells = causes[known->second].cells;
      if (cells.empty() || cells.back() != i) cells.push_back(i);
    };
    if (cell.status == Status::error) add("error", gist_of_error(cell), cell.reason);
    if (cell.status == Status::xpass) add("xpass", "", cell.reason);
    if (cell.status != Status::fail) continue;
    // A report from 0.2.0 or earlier has no signatures.
    for (const Failure& failure : cell.failures)
      add(name_of(failure.kind), failure.signature.empty() ? failure.signal : failure.signature, failure.message);
  }
  std::ranges::stable_sort(
      causes, {}, [](const SharedCause& cause) { return std::pair(cause.is_recorded, -std::ssize(cause.cells)); });
  return causes;
}

Table causes_table(const Report& report, const std::vector<SharedCause>& causes) {
  Table table{{"cause", "cells", "targets", "such as"}};
  for (const auto& [label, example, is_recorded, cells] : causes) {
    std::vector<CellKey> keys;
    Strings targets;
    for (const std::size_t i : cells) {
      keys.push_back(report.cells[i].key());
      if (!has(targets, report.cells[i].target)) targets.push_back(report.cells[i].target);
    }
    table.push_back({is_recorded ? label + " (recorded)" : label, extent_of(keys), join(targets, ","),
                     contains(example, keys[0].name) ? example : keys[0].name + ": " + example});
  }
  return table;
}

std::vector<std::vector<std::size_t>> group_changes(const std::vector<Change>& changes) {
  std::vector<std::vector<std::size_t>> groups;
  std::map<std::pair<std::string, std::string>, std::size_t> positions;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    if (changes[i].way == Change::Way::added) continue;
    const std::string& words = changes[i].shared_words.empty() ? changes[i].message : changes[i].shared_words;
    const std::string gist = without_digits(replace_all(words, ",", ""));
    const auto [known, is_new] = positions.emplace(std::pair(way_of(changes[i]), gist), groups.size());
    if (is_new) groups.emplace_back();
    groups[known->second].push_back(i);
  }
  std::ranges::stable_sort(groups, {},
                           [&](const auto& group) { return std::pair(!changes[group[0]].trips, -std::ssize(group)); });
  return groups;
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
  for (const auto& group : group_changes(changes)) {
    for (const std::size_t position : group) {
      const Change& change = changes[position];
      table.push_back({way_of(change), change.key.name});
      for (const std::size_t i : axes) table.back().push_back(change.key.axes[i]);
      table.back().push_back(change.message);
    }
  }
  return table;
}

Table grouped_changes_table(const std::vector<Change>& changes) {
  Table table{{"", "cells", "such as", "change"}};
  for (const auto& group : group_changes(changes)) {
    std::vector<CellKey> keys;
    keys.reserve(group.size());
    for (const std::size_t position : group) keys.push_back(changes[position].key);
    const Change& first = changes[group[0]];
    table.push_back(
        {way_of(first), extent_of(keys), first.key.name + " " + first.key.place(), first_line(first.message)});
  }
  return table;
}

Table trend_table(const std::string& name, const Trend& trend) {
  Table table{{name == Trend::kSize ? "bytes of code" : "bytes of stack", "before", "after", "change"}};
  for (const auto& [target, figures] : trend.totals) table.push_back(row_of("all on " + target, figures));
  for (const auto& [key, figures] : trend.largest) table.push_back(row_of(key.name + " " + key.place(), figures));
  return table;
}

}  // namespace crossgate
