// Do the caller's registers and stack pointer survive the call, and is the stack aligned at each callback?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

std::string judge(const Facts& facts, const Observation& seen) {
  const guest::report& report = seen.report;
  const Ask ask(seen);
  const Strings& names = facts.target->callee_saved;
  Strings changed;
  for (std::size_t i = 0; i < names.size(); ++i) {
    // A program may end in any rounding mode.
    if (facts.entry.is_main() && has(facts.target->control_registers, names[i])) continue;
    if (!ask.has_clear(report.changed_registers, i, "the caller's " + names[i]) && !has(changed, names[i]))
      changed.push_back(names[i]);
  }
  Strings problems;
  if (!changed.empty())
    problems.push_back(fmt::format("{} did not survive the call of {}", join(changed, ", "), facts.entry.symbol));
  if (!ask.is(report.stack_pointer_moved, 0, "the change in the caller's stack pointer"))
    problems.push_back(
        fmt::format("the stack pointer came back {} bytes off", static_cast<std::int64_t>(report.stack_pointer_moved)));
  return join(problems, "; ");
}

}  // namespace

Outcome check_registers(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const std::string what = "callee-saved registers and the stack pointer";
  // What never returns owes its caller nothing.
  const Observation& main = observations.main;
  const bool exited =
      facts.entry.is_main() && !main.returned && main.has_report && true_exit(main).how == Exit::How::exited;
  if (exited || ended_as_asked(expectation, main)) return Outcome::does_not_apply();
  if (facts.target->callee_saved.empty())
    return Outcome::could_not_tell(Outcome::Doubt::listed, what + ", which the target's data file does not describe");
  return judge_runs(
      expectation, observations, FailureKind::callee_saved, [&](const Observation& seen) { return judge(facts, seen); },
      observations.main.returned
          ? Outcome::held()
          : Outcome::could_not_tell(Outcome::Doubt::listed_unless_failed, what + ", since the entry did not return"));
}

Outcome check_alignment(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const auto problem = [&](const Observation& seen) {
    if (Ask(seen).is(seen.report.misaligned_by, 0, "the stack's misalignment at a callback")) return std::string();
    return fmt::format("at a callback the stack was {} bytes off its alignment of {}", seen.report.misaligned_by,
                       facts.target->stack_alignment);
  };
  return judge_runs(expectation, observations, FailureKind::callee_saved, problem,
                    held_if(observations.main.has_report, "the stack's alignment"));
}

}  // namespace crossgate
