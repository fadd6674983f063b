// Is each callee looked up once, and is the cache safe to share between threads?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

std::string times(std::int64_t count) { return count == 1 ? "once" : fmt::format("{} times", count); }

std::string judge(const Expectation& expectation, const Observation& seen) {
  const Ask ask(seen);
  if (!ask.is(seen.report.unknown_handles, 0, "the number of calls through unknown handles"))
    return "a call was made through a handle that no lookup gave";
  const Reference* reference = expectation.same_lookups_as_model ? seen.reference : nullptr;
  const bool exact = reference != nullptr && seen.returned && !reference->totals.cut_short;
  // TVM's older cache has no lock, so threads that miss together each look up, and that is harmless.
  const auto allowed =
      static_cast<std::int64_t>(reference == nullptr ? std::max<std::uint64_t>(1, seen.report.threads) : 1);
  for (std::size_t i = 0; i < seen.callees.size(); ++i) {
    const auto& [name, raw] = seen.callees[i];
    const HandleCounts counts = counts_of(raw);
    const std::int64_t expected = exact && i < reference->callees.size() ? reference->callees[i].lookups : 1;
    const std::string asked = "the number of lookups of " + name;
    if (exact ? !ask.is(raw.lookups, expected, asked)
              : !ask.is_at_most(raw.lookups, allowed + static_cast<std::int64_t>(raw.failed_lookups), asked)) {
      return fmt::format("{} was looked up {} in {}; expected {}", name, times(counts.lookups),
                         counts.calls == 1 ? "1 call" : fmt::format("{} calls", counts.calls), times(expected));
    }
  }
  return {};
}

}  // namespace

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
  return judge_runs(
      expectation, observations, FailureKind::handle_cache,
      [&](const Observation& seen) { return judge(expectation, seen); },
      applies ? held_if(main.has_report, "lookups") : Outcome::does_not_apply());
}

Outcome check_counted_calls(const Expectation& expectation, const Facts& /*facts*/, const Observations& observations) {
  if (expectation.max_calls.empty()) return Outcome::does_not_apply();
  if (!observations.main.has_report)
    return Outcome::could_not_tell(Doubt::demanded,
                                   "the process left without a report, so its calls could not be counted");
  std::vector<Failure> failures;
  for (std::size_t i = 0; const auto& [symbol, most] : expectation.max_calls) {
    const guest::word& count = observations.main.report.counted[i++];
    if (!Ask(observations.main).is_at_most(count, most, "the number of calls of " + symbol))
      failures.push_back({FailureKind::handle_cache, fmt::format("{} was called {}; expected at most {}", symbol,
                                                                 times(static_cast<std::int64_t>(count)), most)});
  }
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
