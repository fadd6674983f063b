#include "toolchains/system/cache.h"

#include <fmt/core.h>
#include <unistd.h>
#include <xxhash.h>

#include <cstdlib>

#include "toolchains/system/errors.h"

namespace crossgate {

std::string fingerprint(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

Cache::Cache(const fs::path& directory, const fs::path& fallback) {
  std::error_code ignored;
  fs::create_directories(directory, ignored);
  directory_ = fs::absolute(access(directory.c_str(), W_OK) == 0 ? directory : fallback);
}

fs::path Cache::usual_directory() {
  for (const auto& [variable, below] : {std::pair{"CROSSGATE_CACHE", ""}, std::pair{"XDG_CACHE_HOME", "crossgate"},
                                        std::pair{"HOME", ".cache/crossgate"}}) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return fs::path(value) / below;
  }
  return {};
}

const fs::path& Cache::get(const std::string& key, const std::function<void(const fs::path&)>& fill) {
  const std::string name = fingerprint(key);
  return known_.get(name, [&] {
    fs::path entry = directory_ / name;
    if (fs::exists(entry)) return entry;
    const TemporaryDirectory draft(directory_);
    const fs::path contents = draft.path() / "entry";
    fs::create_directory(contents);
    fill(contents);
    // Losing the race to another run is fine: its entry is the same.
    std::error_code error;
    fs::rename(contents, entry, error);
    if (!fs::exists(entry)) throw EnvironmentError("cannot write " + entry.string() + ": " + error.message());
    return entry;
  });
}

}  // namespace crossgate
