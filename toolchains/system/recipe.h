// The commands that made a file, kept beside it, so that a script can make it again.
#pragma once

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// Adds a command that has made or changed `product`. The folder may be moved afterwards.
void add_to_recipe(const fs::path& product, const Strings& argv);
/// As `run_tool`, and then that.
void make_file(const fs::path& product, const Strings& argv);
/// Empty for a file that nothing here made.
std::vector<Strings> recipe_of(const fs::path& product);

void remove_with_recipe(const fs::path& product);

}  // namespace crossgate
