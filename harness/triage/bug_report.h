// The report.md of a repro folder, in words that need no knowledge of crossgate.
#pragma once

#include "harness/triage/blame.h"
#include "harness/triage/repro.h"

namespace crossgate {

/// What is known beyond the one cell. Any of it may be empty.
struct Background {
  Blame blamed;
  std::vector<CellResult> elsewhere;  ///< the case, as it was given, at this place and at others
  std::string history;                ///< such as "a regression between 19 and 22"
  std::string front_end;
  Strings remarks;
  std::string source_name, source;  ///< where the fault may be the front end's
  std::string good_build;           ///< how that assembly was made
  std::string good_assembly, bad_assembly;
};

/// "llc -O0", or "opt -O2, llc -O2"
std::string level_of(const Pipeline& pipeline);
std::string bug_report(const Repro& repro, const Background& background, const fs::path& directory);

}  // namespace crossgate
