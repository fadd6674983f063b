// Do the caller's registers and stack pointer survive the call, and is the stack aligned at each callback?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

/// The slots of the registers that the entry must keep. A program may end in any rounding mode.
std::vector<std::size_t> kept_slots(const Facts& facts) {
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; const auto& name : facts.target->callee_saved) {
    if (!facts.entry.is_main() || !has(facts.target->control_registers, name)) slots.push_back(slot);
    ++slot;
  }
  return slots;
}

/// It names all that went wrong, whichever rule was the first to show it.
Failure describe_damage(const Facts& facts, const guest::report& report) {
  Strings changed;
  for (const std::size_t slot : kept_slots(facts)) {
    const std::string& name = facts.target->callee_saved[slot];
    if (((report.changed_registers >> slot) & 1) != 0 && !has(changed, name)) changed.push_back(name);
  }
  Strings problems;
  if (!changed.empty())
    problems.push_back(fmt::format("{} did not survive the call of {}", join(changed, ", "), facts.entry.symbol));
  if (report.stack_pointer_moved != 0)
    problems.push_back(
        fmt::format("the stack pointer came back {} bytes off", static_cast<std::int64_t>(report.stack_pointer_moved)));
  return {FailureKind::callee_saved, join(problems, "; ")};
}

}  // namespace

Rules register_rules(const Expectation& /*expectation*/, const Facts& facts, const Observation& seen,
                     const Witness* /*witness*/) {
  if (facts.target->callee_saved.empty()) return {};
  const auto complaint = [&] { return describe_damage(facts, seen.report); };
  Rules rules;
  for (const std::size_t slot : kept_slots(facts)) {
    const Demand::Word kept{offsetof(guest::report, changed_registers), Demand::Relation::bit_clear, {Prim::i64, slot}};
    rules.push_back({{kept, "the caller's " + facts.target->callee_saved[slot]}, complaint});
  }
  rules.push_back({word_is(offsetof(guest::report, stack_pointer_moved), 0, "the change in the caller's stack pointer"),
                   complaint});
  return rules;
}

Rules alignment_rules(const Expectation& /*expectation*/, const Facts& facts, const Observation& seen,
                      const Witness* /*witness*/) {
  const auto complaint = [&] {
    return Failure{FailureKind::callee_saved,
                   fmt::format("at a callback the stack was {} bytes off its alignment of {}",
                               seen.report.misaligned_by, facts.target->stack_alignment)};
  };
  return {{word_is(offsetof(guest::report, misaligned_by), 0, "the stack's misalignment at a callback"), complaint}};
}

Outcome check_registers(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const std::string what = "callee-saved registers and the stack pointer";
  // What never returns owes its caller nothing.
  const Observation& main = observations.main;
  const bool exited =
      facts.entry.is_main() && !main.returned && main.has_report && true_exit(main).how == Exit::How::exited;
  if (exited || ended_as_asked(expectation, main)) return Outcome::does_not_apply();
  if (facts.target->callee_saved.empty())
    return Outcome::could_not_tell(Outcome::Doubt::listed, what + ", which the target's data file does not describe");
  return judge_rules(register_rules, expectation, facts, observations,
                     observations.main.returned ? Outcome::held()
                                                : Outcome::could_not_tell(Outcome::Doubt::listed_unless_failed,
                                                                          what + ", since the entry did not return"));
}

Outcome check_alignment(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  return judge_rules(alignment_rules, expectation, facts, observations,
                     held_if(observations.main.has_report, "the stack's alignment"));
}

}  // namespace crossgate
