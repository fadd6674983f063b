// What clang, flang and users' compilers print when they fail.
#pragma once

#include "toolchains/system/text.h"

namespace crossgate {

/// The line which says that the compiler does not know that triple; empty if there is none.
std::string unknown_target_in(const std::string& output, const std::string& triple);

struct FrontEndReport {
  explicit FrontEndReport(const std::string& output);

  bool crashed = false;
  bool lacks_header = false;
  std::string mistake;  ///< the first that has a place in a file. Any other is in the flags.
};

}  // namespace crossgate
