// The files under a directory.
#pragma once

#include <functional>

#include "toolchains/system/files.h"

namespace crossgate {

/// Absolute, with every link resolved that can be.
fs::path real_path(const fs::path& path);
/// Whether `path` is `directory` or lies under it, by their names alone.
bool is_under(const fs::path& path, const fs::path& directory);

/// Calls `visit` until it returns false, for `top` and all below it that is not hidden. Linked directories are
/// followed, after the others, unless they have been seen or lead back up. A directory that cannot be listed comes with
/// `error`.
void walk(const fs::path& top,
          const std::function<bool(const fs::path& path, bool is_directory, const std::error_code& error)>& visit);

}  // namespace crossgate
