// Does each trampoline fit its buffer and get flushed? Is no code writable? Are closures' slots given back?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

std::string too_short(std::uint64_t written, std::uint64_t reserved) {
  return fmt::format("llvm.init.trampoline writes {} bytes, but only {} are reserved", written, reserved);
}

}  // namespace

Rules closure_rules(const Expectation& expectation, const Facts& facts, const Observation& seen,
                    const Witness* /*witness*/) {
  const guest::report& report = seen.report;
  const auto failure = [](std::string message) { return Failure{FailureKind::trampoline, std::move(message)}; };
  Rules rules{
      {word_is(offsetof(guest::report, trampoline_excess), 0, "the number of bytes written past a trampoline's buffer"),
       [=, &report] {
         return failure(too_short(report.trampoline_written, report.trampoline_written - report.trampoline_excess));
       }}};
  if (facts.target->needs_flush) {
    rules.push_back(
        {word_is(offsetof(guest::report, unflushed_trampolines), 0, "the number of trampolines that were not flushed"),
         [=, &report] {
           return failure(
               fmt::format("the instruction cache was flushed over {} of a trampoline's {} bytes; real hardware could "
                           "run stale code",
                           report.trampoline_flushed, report.trampoline_written));
         }});
  }
  if (!expectation.same_closures_as_model || seen.reference->totals.cut_short) return rules;
  const Totals& totals = seen.reference->totals;
  const auto still_live = [&] {
    return Failure::of_wrong_value(FailureKind::trampoline,
                                   fmt::format("{} {} still live", report.live_closures,
                                               report.live_closures == 1 ? "closure is" : "closures are"),
                                   std::to_string(totals.live_closures));
  };
  const auto not_reused = [=, &report, &totals] {
    return failure(fmt::format("{} slots were used for at most {} live closures, so released ones are not reused",
                               report.closure_slots, totals.most_live_closures));
  };
  rules.push_back({word_is(offsetof(guest::report, live_closures), totals.live_closures, "the number of live closures"),
                   still_live, Rule::When::returned});
  if (!totals.parallel_closures) {
    rules.push_back({word_is_at_most(offsetof(guest::report, closure_slots), totals.most_live_closures,
                                     "the number of slots for closures"),
                     not_reused, Rule::When::returned});
  }
  return rules;
}

Rules writable_code_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& /*seen*/,
                          const Witness* /*witness*/) {
  if (!expectation.forbids_writable_code && !expectation.same_closures_as_model) return {};
  return {{word_is(offsetof(guest::report, writable_code_bytes), 0, "the number of bytes left writable and executable"),
           saying(FailureKind::trampoline, "memory was left both writable and executable")}};
}

Outcome check_closures(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  const bool applies = expectation.same_closures_as_model || main.report.trampolines != 0;
  return judge_rules(closure_rules, expectation, facts, observations,
                     applies ? held_if(main.returned, "closures") : Outcome::does_not_apply());
}

Outcome check_writable_code(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!expectation.forbids_writable_code && !expectation.same_closures_as_model) return Outcome::does_not_apply();
  if (observations.main.report.inspected_mappings == 0) {
    return expectation.forbids_writable_code
               ? Outcome::could_not_tell(
                     Doubt::demanded,
                     "the guest's mappings could not be read after the call, so writable code could not be ruled out")
               : Outcome::could_not_tell(Doubt::listed_unless_failed, "writable and executable mappings");
  }
  return judge_rules(writable_code_rules, expectation, facts, observations);
}

/// Another compiler's trampolines lie in its own memory, so their buffers are read from its IR.
Outcome check_trampoline_buffers(const Expectation& /*expectation*/, const Facts& facts,
                                 const Observations& /*observations*/) {
  if (!facts.ir || (facts.ir->error.empty() && !facts.trampoline_bytes)) return Outcome::does_not_apply();
  return judge_ir(facts, "the buffers of trampolines", [&](const IrFact& fact) -> std::optional<Failure> {
    if (!fact.trampoline_bytes || facts.trampoline_bytes <= fact.trampoline_bytes) return std::nullopt;
    return Failure{FailureKind::trampoline, too_short(*facts.trampoline_bytes, *fact.trampoline_bytes)};
  });
}

}  // namespace crossgate
