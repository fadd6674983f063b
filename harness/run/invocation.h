// What an executor is asked to do.
#pragma once

#include <array>

#include "harness/build/entry.h"
#include "harness/build/expectation.h"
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
  std::array<guest::job_stack, 2> stacks{};
  std::chrono::milliseconds time_limit = std::chrono::milliseconds::max();  ///< if that is less than the case's
  bool is_void_main = false;
  bool catch_faults = false;
  /// These two do nothing unless faults are caught.
  bool capture_fault = false;
  bool capture_callbacks = false;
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

/// All but the arguments, which depend on the count.
Invocation invocation_of(const Entry& entry, const Expectation& expectation, const LinkRequest& linked);

}  // namespace crossgate
