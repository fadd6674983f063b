// The data in a repro folder. That may be published, so it holds only the files that the run opened.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

struct ReproData {
  /// Copies those files under data/, from the nearest folder that holds them all and the case too.
  ReproData(const Trace& trace, const fs::path& directory);

  Strings files;       ///< their names in the repro folder
  fs::path work;       ///< where the program runs, from the repro folder
  std::string to_top;  ///< the way back from there, which ends in a slash
  /// Commands that make `work` afresh. What the program only looked at, they make empty, or a hole of the same size.
  std::string setup;
};

}  // namespace crossgate
