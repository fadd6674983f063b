// Is each callee looked up once, and is the cache safe to share between threads?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

std::string times(std::int64_t count) { return count == 1 ? "once" : fmt::format("{} times", count); }

}  // namespace

Rules lookup_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& seen,
                   const Witness* /*witness*/) {
  Rules rules{{word_is(offsetof(guest::report, unknown_handles), 0, "the number of calls through unknown handles"),
               saying(FailureKind::handle_cache, "a call was made through a handle that no lookup gave")}};
  const Reference* reference = expectation.same_lookups_as_model ? seen.reference : nullptr;
  const bool is_exact = reference != nullptr && !reference->totals.cut_short;
  // TVM's older cache has no lock, so threads that miss together each look up, and that is harmless.
  const auto allowed =
      static_cast<std::int64_t>(reference == nullptr ? std::max<std::uint64_t>(1, seen.report.threads) : 1);
  for (std::size_t i = 0; const Observation::Callee& callee : callees_of(expectation, seen)) {
    const auto complaint = [&](std::int64_t expected) {
      return [=, counts = counts_of(callee.counts)] {
        return Failure::of_wrong_value(FailureKind::handle_cache,
                                       fmt::format("{} was looked up {} in {} call{}", callee.name,
                                                   times(counts.lookups), counts.calls, counts.calls == 1 ? "" : "s"),
                                       times(expected));
      };
    };
    const std::size_t offset = of_callee(offsetof(guest::report_callee, lookups), i);
    const std::string name = "the number of lookups of " + callee.name;
    const std::int64_t exactly = is_exact && i < reference->callees.size() ? reference->callees[i].lookups : 1;
    if (is_exact) rules.push_back({word_is(offset, exactly, name), complaint(exactly), Rule::When::returned});
    rules.push_back({word_is_at_most(offset, allowed + static_cast<std::int64_t>(callee.counts.failed_lookups), name),
                     complaint(1), is_exact ? Rule::When::broke_off : Rule::When::always});
    ++i;
  }
  return rules;
}

Rules counted_call_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& seen,
                         const Witness* /*witness*/) {
  Rules rules;
  for (const auto& budget : expectation.max_calls) {
    const std::size_t i = rules.size();
    rules.push_back({word_is_at_most(element(offsetof(guest::report, counted), i), budget.second,
                                     "the number of calls of " + budget.first),
                     [=, &seen] {
                       return Failure::of_wrong_value(
                           FailureKind::handle_cache,
                           budget.first + " was called " + times(static_cast<std::int64_t>(seen.report.counted[i])),
                           fmt::format("at most {}", budget.second));
                     }});
  }
  return rules;
}

HandleCounts counts_of(const guest::report_callee& counts) {
  const auto calls = static_cast<std::int64_t>(counts.calls);
  const auto found = static_cast<std::int64_t>(counts.lookups - counts.failed_lookups);
  return {calls, static_cast<std::int64_t>(counts.lookups), std::max<std::int64_t>(0, calls - found)};
}

Outcome check_lookups(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  if (main.report.too_many_callees != 0)
    return Outcome::could_not_tell(Doubt::bad_input,
                                   fmt::format("it looks up more than {} callees", +guest::MAX_CALLEES));
  const bool applies = facts.entry.is_packed() || !main.callees.empty();
  return judge_rules(lookup_rules, expectation, facts, observations,
                     applies ? held_if(main.has_report, "lookups") : Outcome::does_not_apply());
}

Outcome check_counted_calls(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (expectation.max_calls.empty()) return Outcome::does_not_apply();
  if (!observations.main.has_report)
    return Outcome::could_not_tell(Doubt::demanded,
                                   "the process left without a report, so its calls could not be counted");
  const std::vector<Failure> failures =
      unmet(counted_call_rules(expectation, facts, observations.main, nullptr), observations.main, SIZE_MAX);
  return failures.empty() ? Outcome::held() : Outcome{Verdict::failed, failures};
}

/// An emulator on a strongly ordered host would never show this, so it is read from the IR.
Outcome check_cache_ordering(const Expectation& expectation, const Facts& facts, const Observations& /*observations*/) {
  if (!expectation.acquires_cached_handles) return Outcome::does_not_apply();
  return judge_ir(facts, "the ordering of the handle cache", [](const IrFact& fact) -> std::optional<Failure> {
    if (fact.what != IrFact::What::unordered_cache_load) return std::nullopt;
    return Failure{
        FailureKind::handle_cache,
        "the cache is read without acquire ordering, so a thread could see a handle before what it points at"};
  });
}

}  // namespace crossgate
