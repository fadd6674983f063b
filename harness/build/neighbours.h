// What lies beside a case.
#pragma once

#include <set>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// A file, or a folder and all that is in it. Links are followed.
struct Tree {
  std::string name;
  bool is_folder = false;
  std::vector<fs::path> entries;  ///< from the case's directory, each folder before what it holds
  std::uintmax_t bytes = 0;
  bool has_cases = false;
};

/// Stops once it has more than `most_entries`.
Tree read_tree(const fs::path& directory, const std::string& name, std::size_t most_entries);

struct Neighbours {
  /// No more than one entry over this is read of each folder.
  static constexpr std::size_t kFewEntries = 256;

  explicit Neighbours(const fs::path& directory);

  std::vector<Tree> data;        ///< the smallest first
  std::set<std::string> others;  ///< sources, IR and expected output, of which there may be thousands
};

}  // namespace crossgate
