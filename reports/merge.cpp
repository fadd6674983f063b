#include "reports/merge.h"

#include <fmt/core.h>

#include <algorithm>

namespace crossgate {
namespace {

using Named = std::pair<std::string, Report>;

template <class Item>
void add_new(std::vector<Item>& to, const std::vector<Item>& items) {
  for (const Item& item : items) {
    if (std::ranges::find(to, item) == to.end()) to.push_back(item);
  }
}

/// The cells of one run's shards, in the order that the whole run would have had.
std::vector<CellResult> join_shards(const std::vector<const Named*>& parts) {
  std::map<int, std::string> files;
  std::map<std::size_t, const CellResult*> placed;
  int count = 0;
  for (const Named* part : parts) {
    const auto& [file, report] = *part;
    const Shard& shard = report.shard.value();
    count = shard.count;
    if (const auto [first, is_new] = files.emplace(shard.index, file); !is_new) {
      throw FormatError(fmt::format("shard {}/{} is repeated, in {} and {}", shard.index, count, first->second, file));
    }
    if (shard.positions.size() != report.cells.size())
      throw FormatError(file + " does not hold all the cells of its shard");
    for (std::size_t i = 0; i < report.cells.size(); ++i) placed[shard.positions[i]] = &report.cells[i];
  }
  for (int index = 1; index <= count; ++index) {
    if (!files.contains(index))
      throw FormatError(
          fmt::format("shard {}/{} is missing from the run that {} belongs to", index, count, parts[0]->first));
  }
  std::vector<CellResult> cells;
  for (const auto& [position, cell] : placed) cells.push_back(*cell);
  return cells;
}

}  // namespace

Report merge(const std::vector<Named>& reports) {
  Report merged;
  std::map<std::pair<std::string, int>, std::vector<const Named*>> sharded;
  std::vector<std::vector<CellResult>> runs;
  for (const Named& named : reports) {
    const auto& [file, report] = named;
    if (report.shard) sharded[{report.shard->whole, report.shard->count}].push_back(&named);
    if (!report.shard) runs.push_back(report.cells);
    for (const auto& [tool, version] : report.tools) {
      std::string& known = merged.tools[tool];
      if (known.find(version) == std::string::npos) known += (known.empty() ? "" : "; ") + version;
    }
    add_new(merged.notes, report.notes);
    add_new(merged.support, report.support);
    add_new(merged.scopes, report.scopes);
  }
  for (const auto& [whole, parts] : sharded) runs.push_back(join_shards(parts));

  std::set<CellKey> seen;
  for (const auto& cells : runs) {
    for (const CellResult& cell : cells) {
      if (!seen.insert(cell.key()).second)
        throw FormatError(fmt::format("the cell {} on {} is repeated", cell.name, cell.place()));
      merged.cells.push_back(cell);
    }
  }
  if (runs.size() > 1) std::ranges::stable_sort(merged.cells, {}, &CellResult::name);
  return merged;
}

}  // namespace crossgate
