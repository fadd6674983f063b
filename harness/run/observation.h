// What a runner is asked to do, and what the guest runtime saw.
#pragma once

#include "harness/build/entry.h"
#include "harness/run/reference.h"

namespace crossgate {

/// One call of an image's entry, in a freshly loaded module.
struct Invocation {
  /// A packed callee's stub, by name.
  using Callee = std::pair<std::string, guest::job_callee>;

  Entry entry;
  std::vector<Argument> arguments;
  std::vector<Callee> callees;
  int repeat = 1;
  std::int64_t stack_bytes = 0;
  bool paint_all = false;  ///< else only the top of the stack is painted
  bool catch_faults = false;
  bool inspect_mappings = false;
  bool try_executable_memory = false;
  bool measure_vectors = false;
  bool guard_landing_pads = false;
  bool launches_tasks = false;
  bool uses_barriers = false;
  bool tensor_objects = false;
  bool approximate = false;  ///< floats' values stay out of the digest of calls
  int failing_workspace = 0;
};

struct Observation {
  struct Callee {
    std::string name;
    guest::report_callee counts{};
  };

  std::int64_t n = 0;
  const Reference* reference = nullptr;  ///< what the model does at that count, if there is one
  char stage = 0;                        ///< the last that was reached
  Finished process;
  bool code_refused = false;  ///< the machine would not make memory executable

  /// The rest is meaningful only if there is a report.
  bool has_report = false;
  bool scribbled = false;  ///< there was one, but the runtime's records had been overwritten
  bool returned = false;   ///< every repeat of the entry did
  guest::report report{};
  std::string instruction;  ///< that faulted, where that matters; empty if the bytes are no instruction
  std::vector<Callee> callees;
  std::string raised_kind;
  std::string raised_message;
  std::vector<Tensor> tensors;
  std::optional<std::size_t> overrun_tensor;  ///< the first whose margin was written to
};

/// What the build that `against` names did.
struct Witness {
  std::string name;     ///< such as "gcc's build"
  std::string problem;  ///< why it gives no answer
  bool is_this_cell = false;
  Observation seen;
};

/// All the runs of one cell.
struct Observations {
  Observation main;                 ///< at the case's own n
  std::vector<Observation> others;  ///< at smaller counts
  std::optional<StackUse> stack;
  const Witness* witness = nullptr;

  [[nodiscard]] bool stack_grows() const { return stack && stack->bytes_per_iteration > 0; }
};

}  // namespace crossgate
