// Runs an image once, and reads back what the guest runtime saw.
#pragma once

#include "harness/execution/job.h"

namespace crossgate {

struct Observation {
  struct Callee {
    std::string name;
    guest::report_callee counts{};
  };

  std::int64_t n = 0;
  char stage = 0;  ///< the last that was reached
  Finished process;
  /// The rest is meaningful only if there is a report.
  bool has_report = false;
  bool scribbled = false;  ///< there was one, but the runtime's records had been overwritten
  guest::report report{};
  std::string instruction;  ///< that faulted, where that matters; empty if the bytes are no instruction
  std::vector<Callee> callees;
  std::string raised_kind;
  std::string raised_message;
  std::vector<Tensor> tensors;
  std::optional<std::size_t> overrun_tensor;  ///< the first whose margin was written to

  /// Whether every repeat of the entry returned.
  bool returned = false;
  const Reference* reference = nullptr;
};

/// The stubs that the guest is told of, by name.
std::vector<std::pair<std::string, guest::job_callee>> callees_of(const Job& job);

/// May link the job again, as a program. Throws EnvironmentError if the guest could not even start.
Observation observe(Job& job, const std::vector<Argument>& arguments, bool paint_all);

}  // namespace crossgate
