#include "harness/checks/checks.h"

#include <fmt/core.h>

#include <array>

#include "toolchains/llvm/read_ir.h"

namespace crossgate {

std::span<const NamedCheck> all_checks() {
  static constexpr auto kChecks = std::to_array<NamedCheck>({
      {"call", check_call},
      {"loading", check_loading},
      {"relocations", check_relocations},
      {"time-limit", check_time_limit},
      {"crash", check_crash},
      {"landing-pads", check_landing_pads},
      {"stack-overflow", check_overflow},
      {"result", check_result, false},
      {"output", check_output, false},
      {"stack-growth", check_growth},
      {"stack-budget", check_stack_budget},
      {"entry-allocas", check_entry_allocas},
      {"lookups", check_lookups},
      {"counted-calls", check_counted_calls},
      {"cache-ordering", check_cache_ordering},
      {"workspaces", check_workspaces},
      {"objects", check_objects},
      {"registers", check_registers},
      {"alignment", check_alignment},
      {"unwind", check_unwinding},
      {"closures", check_closures},
      {"writable-code", check_writable_code},
      {"trampoline-buffers", check_trampoline_buffers},
      {"executable-stack", check_executable_stack},
      {"vectors", check_vectors, false},
      {"vector-length", check_vector_length},
  });
  return kChecks;
}

Outcome judge_runs(const Expectation& expectation, const Observations& observations, FailureKind kind,
                   const std::function<std::string(const Observation&)>& problem, Outcome otherwise) {
  if (std::string message = problem(observations.main); !message.empty()) return Outcome::failed({kind, message});

  for (const Observation& seen : observations.others) {
    const std::string message = problem(seen);
    if (message.empty()) continue;
    const std::string text = fmt::format("at n = {}, {}", seen.n, message);
    return expectation.valid_at_every_count
               ? Outcome::failed({kind, text})
               : Outcome::could_not_tell(Outcome::Doubt::listed, text + "; if that count is valid, try it as --n");
  }
  return otherwise;
}

Outcome judge_ir(const Facts& facts, const std::string& what,
                 const std::function<std::optional<Failure>(const IrFact&)>& problem) {
  if (!facts.ir || !facts.ir->error.empty())
    return Outcome::could_not_tell(Outcome::Doubt::listed, what + ", since the linked LLVM cannot read the IR");
  for (const IrFact& fact : facts.ir->facts) {
    if (auto failure = problem(fact)) return Outcome::failed({failure->kind, failure->message, {describe(fact)}});
  }
  return Outcome::held();
}

std::optional<Outcome> doubt_about(const Witness& witness, const std::string& what) {
  if (!witness.problem.empty())
    return Outcome::could_not_tell(Outcome::Doubt::demanded, fmt::format("there is no right answer for {}, since {} {}",
                                                                         what, witness.name, witness.problem));
  if (witness.is_this_cell)
    return Outcome::could_not_tell(Outcome::Doubt::listed,
                                   what + ", since this is the build that the others are held against");
  return std::nullopt;
}

Outcome held_if(bool finished, const std::string& what) {
  return finished ? Outcome::held()
                  : Outcome::could_not_tell(Outcome::Doubt::listed_unless_failed, what + ", since the run broke off");
}

}  // namespace crossgate
