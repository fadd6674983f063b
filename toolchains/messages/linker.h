// What GNU ld and lld print, through gcc.
#pragma once

#include <set>

#include "toolchains/system/text.h"

namespace crossgate {

struct LinkerReport {
  explicit LinkerReport(const std::string& output);

  std::string headline;  ///< the first complaint, less the linker's folder; empty if there is none
  bool crashed = false;
  bool was_killed = false;        ///< or met a full disk, which one that maps its output does as SIGBUS
  bool refuses_argument = false;  ///< it does not know an option, or cannot find a library
  bool lacks_atomics = false;
  bool wants_position_independence = false;
  std::set<std::string> undefined;
};

}  // namespace crossgate
