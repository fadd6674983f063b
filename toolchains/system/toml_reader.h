// TOML files, flattened to what our data files use, with every key accounted for.
#pragma once

#include <map>
#include <optional>

#include "toolchains/system/errors.h"
#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// A key with its value. Numbers and booleans are given as written; a value that is no list is a list of one.
struct TomlEntry {
  std::string key;  ///< dotted, such as "tools.gcc" or "rule.0.files"
  Strings values;
  Origin origin;
};

/// The entries in the order of the file. Throws InputError with the line.
std::vector<TomlEntry> read_toml(const fs::path& path);

}  // namespace crossgate
