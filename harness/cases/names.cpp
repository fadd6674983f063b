#include "harness/cases/names.h"

#include "harness/cases/case.h"

namespace crossgate {

bool leads_to_file(const fs::path& root, const std::string& name) {
  std::error_code ignored;
  return fs::is_regular_file(root / name, ignored) ||
         fs::exists(root / (name + std::string(kKernelExtension)), ignored);
}

std::vector<fs::path> roots_for(const std::set<std::string>& names, const std::vector<fs::path>& candidates) {
  std::multimap<std::ptrdiff_t, fs::path, std::greater<>> by_count;
  for (const fs::path& root : candidates) {
    const auto count = std::ranges::count_if(names, [&](const std::string& name) { return leads_to_file(root, name); });
    if (count > 0) by_count.emplace(count, root);
    if (count == std::ssize(names)) break;
  }
  std::vector<fs::path> roots;
  for (const auto& [count, root] : by_count) roots.push_back(root);
  return roots;
}

std::string path_from(const fs::path& root, const fs::path& path) {
  fs::path rest;
  for (auto part = std::mismatch(root.begin(), root.end(), path.begin(), path.end()).second; part != path.end(); ++part)
    rest /= *part;
  return rest;
}

std::string name_from(const fs::path& root, const fs::path& file) {
  return path_from(root, extension_of(file) == kKernelExtension ? fs::path(file).replace_extension() : file);
}

std::vector<fs::path> with_ancestors(const std::vector<fs::path>& directories) {
  std::vector<fs::path> all;
  std::set<fs::path> seen;
  std::set<fs::path> above;
  for (fs::path directory : directories) {
    if (seen.insert(directory).second) all.push_back(directory);
    while (directory.has_filename()) above.insert(directory = directory.parent_path());
  }
  std::ranges::set_difference(above, seen, std::back_inserter(all));
  return all;
}

}  // namespace crossgate
