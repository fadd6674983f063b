// What a file's extension says about it.
#pragma once

#include <cstdint>

#include "toolchains/system/files.h"

namespace crossgate {

enum class Language : std::uint8_t {
  c,
  cxx,
  fortran,
  other,  ///< a source that needs a `compiler`
  none,
};

Language language_of(const fs::path& file);
/// Whether it needs no `compiler`.
bool has_front_end(const fs::path& file);
bool is_shared_library(const fs::path& file);
/// Whether it holds what some case must print.
bool is_expected_output(const fs::path& file);

}  // namespace crossgate
