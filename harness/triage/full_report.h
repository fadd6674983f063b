// What `repro --reduce` adds to a repro folder: the one pass, the assembly, and where else the case fails.
#pragma once

#include "harness/triage/bug_report.h"
#include "harness/triage/reduce_case.h"

namespace crossgate {

/// Writes the folder and its report for the reduced case. `cell` is the original, and `selected` the cells of its case.
/// Gives what the script did.
Finished write_full_repro(const Cell& cell, const std::vector<Cell>& selected, const Reduced& reduced, Session& session,
                          int jobs, const fs::path& directory);

}  // namespace crossgate
