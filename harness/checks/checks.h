// The checks. Each is a pure function, and one row of the table in checks.cpp.
#pragma once

#include "harness/checks/rules.h"

namespace crossgate {

struct Outcome {
  /// What it means for the cell that a check could not tell.
  enum class Doubt : std::uint8_t {
    listed,                ///< it is listed as not checked
    listed_unless_failed,  ///< the same, unless another check failed, which then explains it
    demanded,              ///< the case asked for this check, so the cell is an error unless another failed
    machine,               ///< the cell is an error, since the run says nothing about the code
    bad_input,             ///< the cell is an error, since the case asks for what cannot be
  };

  static Outcome held() { return {Verdict::held}; }
  static Outcome failed(Failure failure) { return {Verdict::failed, {std::move(failure)}}; }
  static Outcome does_not_apply() { return {Verdict::does_not_apply}; }
  static Outcome could_not_tell(Doubt doubt, std::string reason) {
    return {Verdict::could_not_tell, {}, doubt, std::move(reason)};
  }

  Verdict verdict = Verdict::could_not_tell;
  std::vector<Failure> failures;
  Doubt doubt = Doubt::listed;
  std::string reason;  ///< why it could not tell

  std::string check;  ///< its name, once it is among others
};

using Check = Outcome(const Expectation& expectation, const Facts& facts, const Observations& observations);

Check check_call;                                                                        // call.cpp
Check check_loading, check_time_limit, check_landing_pads, check_crash, check_overflow;  // completion.cpp
Check check_result;                                                                      // result.cpp
Check check_output;                                                                      // output.cpp
Check check_growth, check_stack_budget, check_entry_allocas;                             // stack.cpp
Check check_lookups, check_counted_calls, check_cache_ordering;                          // handles.cpp
Check check_workspaces, check_objects;                                                   // workspaces.cpp
Check check_registers, check_alignment;                                                  // registers.cpp
Check check_unwinding;                                                                   // unwind.cpp
Check check_closures, check_writable_code, check_trampoline_buffers;                     // trampolines.cpp
Check check_relocations, check_executable_stack, check_vectors, check_vector_length;     // object.cpp

RulesFor result_rules, output_rules, stack_budget_rules, lookup_rules, counted_call_rules, workspace_rules,
    object_rules, register_rules, alignment_rules, closure_rules, writable_code_rules;

struct NamedCheck {
  const char* name;
  Check* check;
  RulesFor* rules = nullptr;  ///< if it has any that a repro folder can judge too
  bool needs_runtime = true;  ///< so a program that has none is why it could not tell
};

/// In the order in which their failures are listed.
std::span<const NamedCheck> all_checks();

/// Only that the run comes to its end.
Demands demands_to_finish(const Expectation& expectation);
/// That, and all that the checks would ask of `seen` if it had.
Demands demands_on(const Expectation& expectation, const Facts& facts, const Observation& seen, const Witness* witness);

/// Fails for the first run of which `problem` has something to say, or cannot tell if that was at a count which need
/// not be valid. Otherwise it is `otherwise`.
Outcome judge_runs(const Expectation& expectation, const Observations& observations,
                   const std::function<std::optional<Failure>(const Observation&)>& problem,
                   Outcome otherwise = Outcome::held());
/// The same for the first rule that a run does not meet.
Outcome judge_rules(RulesFor* rules, const Expectation& expectation, const Facts& facts,
                    const Observations& observations, Outcome otherwise = Outcome::held());
/// Fails for the first of the IR's facts of which `problem` has something to say, and points at it. `what` is checked.
Outcome judge_ir(const Facts& facts, const std::string& what,
                 const std::function<std::optional<Failure>(const IrFact&)>& problem);
/// Held if `finished`. Otherwise the run broke off before `what` could be checked.
Outcome held_if(bool finished, const std::string& what);
/// Nothing if the witness has an answer. Otherwise `what` cannot be compared with it.
std::optional<Outcome> doubt_about(const Witness& witness, const std::string& what);
/// How the code ended. The runtime ends the process itself once it has described a signal.
Exit true_exit(const Observation& seen);
/// Whether it ended by the signal that its case asks for.
bool ended_as_asked(const Expectation& expectation, const Observation& seen);

HandleCounts counts_of(const guest::report_callee& counts);

}  // namespace crossgate
