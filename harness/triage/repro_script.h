// The run.sh of a repro folder.
#pragma once

#include "harness/execution/job.h"

namespace crossgate {

/// What is in the folder, and what has to be shown.
struct ReproPlan {
  FailureKinds kinds;
  std::int64_t n = 0;
  std::optional<StackUse> stack;
  std::vector<IrFile> modules;  ///< each shown by its name there
  Strings others;               ///< the user's C, objects and archives
  Strings driver_words;         ///< what gcc needs for the driver
};

std::string script_of(const Job& job, const ReproPlan& plan);
/// Its opt and llc commands alone.
std::string compile_lines(const Job& job, const ReproPlan& plan);

}  // namespace crossgate
