// Writes into a folder that may also hold the user's files, and replaces none of those.
#pragma once

#include <map>

#include "toolchains/system/files.h"

namespace crossgate {

/// A file is crossgate's own if crossgate wrote it and nobody has changed it since. The hidden file `kList` in the
/// folder keeps the digest of each. Names are paths from the folder.
class OwnFiles {
 public:
  static constexpr const char* kList = ".crossgate-written";

  explicit OwnFiles(const fs::path& directory) : directory_(directory.empty() ? "." : directory) {}

  [[nodiscard]] const fs::path& directory() const { return directory_; }
  /// All that crossgate wrote there, including those that have since been changed.
  [[nodiscard]] std::vector<fs::path> written() const;
  /// Throws InputError if there is such a file, and it is not crossgate's own.
  void require_replaceable(const fs::path& name) const;
  /// Throws likewise.
  void save(const fs::path& name, std::string_view bytes) const;
  /// Saves every file under `source`, with its permissions. Throws before it writes any.
  void save_all(const fs::path& source) const;
  /// Removes crossgate's own files, and the folders that this leaves empty.
  void remove_all() const;

 private:
  /// Digests, by name.
  using Entries = std::map<fs::path, std::string>;

  [[nodiscard]] Entries read_list() const;
  void write_list(const Entries& entries) const;
  [[nodiscard]] bool is_own(const fs::path& name, const Entries& entries) const;
  void require_replaceable(const fs::path& name, const Entries& entries) const;

  fs::path directory_;
};

}  // namespace crossgate
