// Files that are costly to make and depend only on a known key, such as the compiled guest runtime. Never verdicts.
#pragma once

#include <functional>

#include "toolchains/system/files.h"
#include "toolchains/system/memo.h"

namespace crossgate {

/// 32 hexadecimal digits that stand for `bytes`.
std::string fingerprint(std::string_view bytes);
/// The same for a file of any size. Throws InputError if it cannot be read.
std::string fingerprint_of_file(const fs::path& file);

class Cache {
 public:
  /// Uses `directory`, or `fallback` where that cannot be written.
  Cache(const fs::path& directory, const fs::path& fallback);
  /// $CROSSGATE_CACHE, or else the usual place under $XDG_CACHE_HOME or $HOME.
  static fs::path usual_directory();

  [[nodiscard]] const fs::path& directory() const { return directory_; }
  /// The folder stored under `key`. If there is none, or it is damaged, `fill` is given an empty one, which appears in
  /// one step, so runs that share the cache never see half of an entry.
  const fs::path& get(const std::string& key, const std::function<void(const fs::path&)>& fill);

 private:
  fs::path directory_;
  Memo<std::string, fs::path> known_;
};

}  // namespace crossgate
