// Files that are costly to make and depend only on a known key, such as the compiled guest runtime. Never verdicts.
#pragma once

#include <functional>

#include "toolchains/files.h"
#include "toolchains/memo.h"

namespace crossgate {

/// 32 hexadecimal digits that stand for `bytes`.
std::string fingerprint(std::string_view bytes);

class Cache {
 public:
  /// Uses `folder`, or `fallback` where that cannot be written.
  Cache(const fs::path& folder, const fs::path& fallback);
  /// $CROSSGATE_CACHE, or else the usual place under $XDG_CACHE_HOME or $HOME.
  static fs::path usual_folder();

  [[nodiscard]] const fs::path& folder() const { return folder_; }
  /// The folder stored under `key`. If there is none, `fill` is given an empty one, which appears in one step, so
  /// runs that share the cache never see half of an entry.
  const fs::path& get(const std::string& key, const std::function<void(const fs::path&)>& fill);

 private:
  fs::path folder_;
  Memo<std::string, fs::path> known_;
};

}  // namespace crossgate
