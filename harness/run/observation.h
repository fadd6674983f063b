// What the guest runtime saw.
#pragma once

#include "harness/run/call_chain.h"
#include "harness/run/growth.h"
#include "harness/run/invocation.h"
#include "toolchains/frames/machine.h"

namespace crossgate {

/// A thread's registers and stack, at a fault or a callback.
struct Capture {
  guest::capture header{};
  StackMemory memory;
  std::vector<std::pair<guest::captured_object, fs::path>> objects;  ///< the program first
};

/// Which of the files round its case a run used, by their paths from the case's folder.
struct DataUse {
  std::set<fs::path> opened;     ///< for their contents
  std::set<fs::path> looked_at;  ///< folders, and files of which it learnt no more than the name and the size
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
  std::chrono::steady_clock::duration took{};
  DataUse data;
  bool was_disturbed = false;  ///< a signal met a call that we were holding, which may then have failed
  bool code_refused = false;   ///< the machine would not make memory executable

  /// The rest is meaningful only if there is a report.
  bool has_report = false;
  bool scribbled = false;  ///< there was one, but the runtime's records had been overwritten
  bool returned = false;   ///< every repeat of the entry did
  guest::report report{};
  std::string instruction;  ///< that faulted, where that matters; empty if the bytes are no instruction
  std::vector<Callee> callees;
  std::string raised_kind;
  std::string raised_message;
  std::vector<Capture> captures;
  std::vector<Tensor> tensors;
  std::optional<std::size_t> overrun_tensor;  ///< the first whose margin was written to
};

/// What the build that `against` names did.
struct Witness {
  std::string name;     ///< such as "gcc's build"
  std::string problem;  ///< why it gives no answer
  bool is_this_cell = false;
  Observation seen;

  [[nodiscard]] bool has_answer() const { return problem.empty() && !is_this_cell; }
};

/// Where the unwind tables led, from one callback.
struct Unwinding {
  enum class End : std::uint8_t {
    unknown,   ///< to something that cannot be followed, through no fault of the module's
    no_table,  ///< to a function of the module's that has none
    lost,
    at_entry,
  };

  End end = End::unknown;
  Strings functions;  ///< the module's whose tables were used, from the innermost
  std::string lacks_table;
  std::int64_t stack_error = 0;
  std::map<std::size_t, std::string> wrong_registers;  ///< by slot, to the function that last restored it, if any did

  [[nodiscard]] bool is_wrong() const { return end == End::lost || stack_error != 0 || !wrong_registers.empty(); }
};

/// Of the main thread, or else of the deepest other.
struct StackGrowth {
  Growth curve;
  int threads = guest::MAIN_THREAD;
  std::int64_t stack_bytes = 0;
  // If it grows:
  std::int64_t n = 0;
  CallChain peak;  ///< at that count
  StackCause cause;
};

/// All the runs of one cell.
struct Observations {
  Observation main;                 ///< at the case's own n
  std::vector<Observation> others;  ///< at smaller counts
  std::optional<StackUse> stack;    ///< at the case's own n alone
  std::optional<StackGrowth> growth;
  CallChain peak;  ///< at the fault, or else at the peak if that was wanted
  std::vector<Unwinding> unwindings;
  const Witness* witness = nullptr;

  [[nodiscard]] bool stack_grows() const { return growth && growth->curve.grows(); }
};

}  // namespace crossgate
