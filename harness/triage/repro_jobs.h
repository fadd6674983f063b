// The files through which a repro folder's script drives the guest runtime: jobs, and what the checks ask of each.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// For the run that failed, which is at a smaller count if only such a one did.
struct FailedRun {
  /// The trace has come as far as linking.
  explicit FailedRun(const Trace& trace);

  std::int64_t n = 0;
  Demands demands;
  bool has_report = true;  ///< a main may leave without one
};

/// For a trace in a JIT's link mode that has its objects.
JitCommand jit_command_of(const Trace& trace);

/// How a job names the folder's files.
struct JobNames {
  std::string to_top;                        ///< from where the program runs
  std::map<std::string, std::string> files;  ///< the folder's name for each of the cell's, for a JIT linker's command
};

/// Writes job-N.bin and checks-N.txt. Throws InputError if the call is not defined at that count.
void write_job(const Trace& trace, std::int64_t n, const Demands& demands, std::int64_t stack_bytes,
               const fs::path& directory, const JobNames& names = {});

}  // namespace crossgate
