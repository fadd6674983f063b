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
      {"result", check_result, result_rules, false},
      {"output", check_output, output_rules, false},
      {"stack-growth", check_growth},
      {"stack-budget", check_stack_budget, stack_budget_rules},
      {"entry-allocas", check_entry_allocas},
      {"lookups", check_lookups, lookup_rules},
      {"counted-calls", check_counted_calls, counted_call_rules},
      {"cache-ordering", check_cache_ordering},
      {"workspaces", check_workspaces, workspace_rules},
      {"objects", check_objects, object_rules},
      {"registers", check_registers, register_rules},
      {"alignment", check_alignment, alignment_rules},
      {"unwind", check_unwinding},
      {"closures", check_closures, closure_rules},
      {"writable-code", check_writable_code, writable_code_rules},
      {"trampoline-buffers", check_trampoline_buffers},
      {"executable-stack", check_executable_stack},
      {"vectors", check_vectors, nullptr, false},
      {"vector-length", check_vector_length},
  });
  return kChecks;
}

Demands demands_to_finish(const Expectation& expectation) {
  constexpr int kShellsSignalBase = 128;
  if (expectation.signal != 0) return {{Demand::ExitStatus{kShellsSignalBase + expectation.signal}}};
  Demands demands{word_is(offsetof(guest::report, signal), 0, "the signal")};
  if (!expectation.call) return demands;
  demands.push_back(
      word_is(offsetof(guest::report, returned), expectation.repeat, "the number of calls that returned"));
  demands.push_back({Demand::ExitStatus{0}});
  return demands;
}

Demands demands_on(const Expectation& expectation, const Facts& facts, const Observation& seen,
                   const Witness* witness) {
  Demands demands = demands_to_finish(expectation);
  for (const NamedCheck& check : all_checks()) {
    for (Rule& rule : check.rules != nullptr ? check.rules(expectation, facts, seen, witness) : Rules()) {
      if (rule.when != Rule::When::broke_off) demands.push_back(std::move(rule.demand));
    }
  }
  return demands;
}

Outcome judge_runs(const Expectation& expectation, const Observations& observations,
                   const std::function<std::optional<Failure>(const Observation&)>& problem, Outcome otherwise) {
  if (const auto failure = problem(observations.main)) return Outcome::failed(*failure);
  for (const Observation& seen : observations.others) {
    const auto found = problem(seen);
    if (!found) continue;
    Failure failure = found->after(fmt::format("at n = {}, ", seen.n));
    failure.n = seen.n;
    return expectation.valid_at_every_count
               ? Outcome::failed(failure)
               : Outcome::could_not_tell(Outcome::Doubt::listed,
                                         failure.message + "; if that count is valid, try it as --n");
  }
  return otherwise;
}

Outcome judge_rules(RulesFor* rules, const Expectation& expectation, const Facts& facts,
                    const Observations& observations, Outcome otherwise) {
  const auto problem = [&](const Observation& seen) {
    const std::vector<Failure> failures = unmet(rules(expectation, facts, seen, nullptr), seen);
    return failures.empty() ? std::nullopt : std::optional(failures[0]);
  };
  return judge_runs(expectation, observations, problem, std::move(otherwise));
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
