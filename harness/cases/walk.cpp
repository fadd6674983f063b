#include "harness/cases/walk.h"

#include <algorithm>
#include <deque>
#include <set>

namespace crossgate {

fs::path real_path(const fs::path& path) {
  const fs::path whole = fs::absolute(path.empty() ? "." : path);
  std::error_code error;
  fs::path real = fs::weakly_canonical(whole, error);
  if (error) real = whole.lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

bool is_under(const fs::path& path, const fs::path& directory) {
  return std::mismatch(directory.begin(), directory.end(), path.begin(), path.end()).first == directory.end();
}

void walk(const fs::path& top, const std::function<bool(const fs::path&, bool, const std::error_code&)>& visit) {
  std::set<fs::path> seen;
  for (std::deque<fs::path> pending{top}; !pending.empty();) {
    const fs::path directory = pending.front();
    pending.pop_front();
    const fs::path real = real_path(directory);
    if (!seen.insert(real).second) continue;
    std::error_code error;
    const std::set<fs::directory_entry> entries(fs::directory_iterator(directory, error), {});
    if (!visit(directory, true, error)) return;
    for (const fs::directory_entry& entry : entries) {
      if (entry.path().filename().string().starts_with('.')) continue;
      if (!entry.is_directory(error)) {
        if (!visit(entry, false, {})) return;
      } else if (!entry.is_symlink()) {
        pending.push_front(entry);
      } else if (!is_under(real, real_path(entry))) {
        pending.push_back(entry);
      }
    }
  }
}

}  // namespace crossgate
