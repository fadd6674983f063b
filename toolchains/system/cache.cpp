#include "toolchains/system/cache.h"

#include <fmt/core.h>
#include <unistd.h>
#include <xxhash.h>

#include <cstdlib>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

constexpr const char* kSeal = ".seal";

std::string text_of(XXH128_hash_t hash) { return fmt::format("{:016x}{:016x}", hash.high64, hash.low64); }

/// Stands for every other file in an entry: its name, whether it can be run, and its contents.
std::string seal_of(const fs::path& entry) {
  std::string text;
  for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(entry), {})) {
    if (file.filename() != kSeal)
      text +=
          fmt::format("{} {} {}\n", file.filename().string(), access(file.c_str(), X_OK), fingerprint_of_file(file));
  }
  return fingerprint(text);
}

bool is_whole(const fs::path& entry) try {
  return fs::exists(entry / kSeal) && read_file(entry / kSeal) == seal_of(entry);
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace

std::string fingerprint(std::string_view bytes) { return text_of(XXH3_128bits(bytes.data(), bytes.size())); }

std::string fingerprint_of_file(const fs::path& file) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
  XXH3_128bits_reset(state.get());
  read_blocks(file, [&](std::string_view block) { XXH3_128bits_update(state.get(), block.data(), block.size()); });
  return text_of(XXH3_128bits_digest(state.get()));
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
    if (is_whole(entry)) return entry;
    const TemporaryDirectory draft(directory_);
    const fs::path contents = draft.path() / "entry";
    fs::create_directory(contents);
    fill(contents);
    write_file(contents / kSeal, seal_of(contents));
    // Another run may have got there first, and be using its entry by now.
    const Descriptor lock = lock_directory(directory_);
    if (is_whole(entry)) return entry;
    std::error_code error;
    fs::rename(entry, draft.path() / "damaged", error);
    fs::rename(contents, entry, error);
    if (error) throw EnvironmentError("cannot write " + entry.string() + ": " + error.message());
    return entry;
  });
}

}  // namespace crossgate
