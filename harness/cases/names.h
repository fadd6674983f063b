// What a case is called: its path from a root, which does not depend on how the case was selected.
#pragma once

#include <map>
#include <optional>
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
/// The first of the `candidates` from which most of `names` lead to a file, if any do.
std::optional<fs::path> root_of(const std::set<std::string>& names, const std::vector<fs::path>& candidates);

using Renaming = std::map<std::string, std::string>;
/// The first release named a case from the directory that was given, or from the nearest crossgate.toml. This finds
/// such `names` from `directories` or from above them, and gives each its name from `root`.
Renaming rename_first_release(const std::set<std::string>& names, const std::vector<fs::path>& directories,
                              const fs::path& root);

}  // namespace crossgate
