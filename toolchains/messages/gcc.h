// What gcc prints.
#pragma once

#include "toolchains/system/text.h"

namespace crossgate {

/// From `-###`: the command that would be given that input. Empty if there is none.
Strings command_given(const std::string& output, const std::string& input);
/// From `-H`.
Strings included_headers(const std::string& output);
/// From `-dM -E`.
bool defines_macro(const std::string& output, const std::string& macro);
/// Whether it failed for want of its compiler for C++.
bool lacks_cxx_compiler(const std::string& output);

}  // namespace crossgate
