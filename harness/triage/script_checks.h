// The lines of a repro script that judge what the guest runtime does not record. Each calls the script's `fault`.
#pragma once

#include "harness/triage/replay.h"
#include "harness/triage/repro_jobs.h"

namespace crossgate {

/// How the process ended, and what it printed.
std::string process_checks(const Demands& demands, const fs::path& directory);
/// The depth at two counts, and then a real overflow. There is a job for `own_count` already.
std::string growth_checks(const Trace& trace, const JobNames& names, std::int64_t own_count, const fs::path& directory);
/// What is read from the IR, the object or the image.
std::string file_checks(const Trace& trace, Replay& replay);

}  // namespace crossgate
