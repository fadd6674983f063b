#include "harness/cases/first_release.h"

namespace crossgate {
namespace {

using Renaming = std::vector<std::pair<std::string, std::string>>;

Renaming find_new_names(const std::set<std::string>& names, const NameRoots& roots) {
  Renaming renaming;
  const std::vector<fs::path> old_roots = roots_for(names, with_ancestors(roots.selected));
  for (const auto& name : old_roots.empty() ? std::set<std::string>() : names) {
    const auto found = std::ranges::find_if(old_roots, [&](const fs::path& old) { return leads_to_file(old, name); });
    if (found == old_roots.end() && leads_to_file(data_directory() / "cases", name)) continue;
    // A case that is gone was most likely among the others.
    renaming.emplace_back(name, path_from(roots.root, (found == old_roots.end() ? old_roots[0] : *found) / name));
  }
  return renaming;
}

}  // namespace

std::set<std::string> current_names(const Report& stored) {
  std::set<std::string> names;
  for (const CellResult& cell : stored.cells) {
    if (cell.ran() && !cell.checks.empty()) names.insert(cell.name);
  }
  return names;
}

void migrate_first_release(Report& stored, const NameRoots& roots) {
  const std::set<std::string> current = current_names(stored);
  std::set<std::string> old;
  std::set<std::string> taken;
  for (const CellResult& cell : stored.cells) {
    taken.insert(cell.name);
    if (cell.ran() && !current.contains(cell.name)) old.insert(cell.name);
  }
  Renaming wanted = find_new_names(old, roots);
  // Two names may stand for one file. The longer says more about which.
  std::ranges::stable_sort(wanted, std::greater(), [](const auto& names) { return names.first.size(); });
  std::map<std::string, std::string> granted;
  for (const auto& [old_name, new_name] : wanted) {
    if (!taken.insert(new_name).second) continue;
    taken.erase(old_name);
    granted[old_name] = new_name;
  }
  for (CellResult& cell : stored.cells) {
    if (granted.contains(cell.name)) cell.name = granted.at(cell.name);
  }
}

NameRoots roots_of(const Report& later) {
  NameRoots roots{fs::current_path()};
  for (const Scope& scope : current_names(later).empty() ? std::vector<Scope>() : later.scopes) {
    for (const auto& name : scope.cases) roots.selected.push_back((roots.root / name).parent_path());
  }
  return roots;
}

}  // namespace crossgate
