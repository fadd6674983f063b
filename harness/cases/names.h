// What a case is called: its path from a root, which does not depend on how the case was selected.
#pragma once

#include <set>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// The path from `root`, or from the nearest directory above it that holds `path` too. Empty for that directory.
std::string path_from(const fs::path& root, const fs::path& path);
/// The same, less the extension of a kernel.
std::string name_from(const fs::path& root, const fs::path& file);

/// Each of `directories`, and then those above them, from the top down.
std::vector<fs::path> with_ancestors(const std::vector<fs::path>& directories);
bool leads_to_file(const fs::path& root, const std::string& name);
/// Those of the `candidates` from which any of `names` lead to a file, the one with most first.
std::vector<fs::path> roots_for(const std::set<std::string>& names, const std::vector<fs::path>& candidates);

/// Where a run's names come from.
struct NameRoots {
  fs::path root;
  std::vector<fs::path> selected;  ///< the folders of what was asked for
};

}  // namespace crossgate
