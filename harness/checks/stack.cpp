// Does the stack stay flat as the loop count rises, and within the case's budget? Are allocas where they belong?
#include <fmt/core.h>

#include <cmath>

#include "harness/checks/cause.h"
#include "harness/checks/checks.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

constexpr const char* kUnwatchedThreads =
    "the stacks of its threads, which a static program does not let crossgate watch";

std::string size_text(std::int64_t bytes) {
  if (bytes % (1 << 30) == 0) return fmt::format("{} GiB", bytes >> 30);
  if (bytes % (1 << 20) == 0) return fmt::format("{} MiB", bytes >> 20);
  return bytes % 1024 == 0 ? fmt::format("{} KiB", bytes >> 10) : with_commas(bytes) + " byte";
}

std::int64_t to_three_figures(double value) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(value)) - 2));
  return std::llround(std::min(1e18, std::round(value / unit) * unit));
}

}  // namespace

Outcome check_growth(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!expectation.varies_with_n())
    return Outcome::could_not_tell(Doubt::listed_unless_failed, "stack growth, since the entry takes no n");
  if (!observations.stack)
    return Outcome::could_not_tell(Doubt::listed_unless_failed, "the stack, since the process left without a report");
  if (!observations.growth) return held_if(false, "stack growth");
  const StackGrowth& growth = *observations.growth;
  const Growth& curve = growth.curve;
  if (!curve.doubt.empty()) return Outcome::could_not_tell(Doubt::listed, "stack growth, since " + curve.doubt);
  if (!curve.grows() && facts.has_unwatched_threads) return Outcome::could_not_tell(Doubt::listed, kUnwatchedThreads);
  if (!curve.grows()) return Outcome::held();
  const std::string size = size_text(growth.stack_bytes);
  return Outcome::failed(
      {FailureKind::stack_growth,
       fmt::format("{} bytes per iteration; {} {} stack overflows near n = {}",
                   std::round(*curve.bytes_per_iteration * 1000) / 1000, size.starts_with('8') ? "an" : "a", size,
                   with_commas(to_three_figures(curve.overflows_at(growth.stack_bytes)))),
       explain_growth(growth, expectation, facts)});
}

Rules stack_budget_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& /*seen*/,
                         const Witness* /*witness*/) {
  Rules rules;
  for (const int which : {guest::MAIN_THREAD, guest::OTHER_THREADS}) {
    const std::size_t offset = offsetof(guest::report, stacks) + (which * sizeof(guest::report_stack)) +
                               offsetof(guest::report_stack, peak_bytes);
    // The words for it need the frames, so the check finds those itself.
    if (expectation.max_stack) rules.push_back({word_is_at_most(offset, *expectation.max_stack, "the stack's depth")});
  }
  return rules;
}

Outcome check_stack_budget(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!expectation.max_stack) return Outcome::does_not_apply();
  if (!observations.stack)
    return Outcome::could_not_tell(
        Doubt::demanded, "the process left without a report, so its stack depth could not be held to the budget");
  const std::int64_t peak = observations.stack->peak_bytes;
  const Observation& main = observations.main;
  const auto fits = [&](const Rule& rule) { return is_met(rule.demand, main); };
  // After an overflow, the peak is more than the paint shows.
  if (std::ranges::all_of(stack_budget_rules(expectation, facts, main, nullptr), fits) &&
      peak <= *expectation.max_stack)
    return facts.has_unwatched_threads ? Outcome::could_not_tell(Doubt::listed, kUnwatchedThreads) : Outcome::held();
  return Outcome::failed({FailureKind::stack_depth,
                          fmt::format("the peak is {} bytes, and the budget is {}", with_commas(peak),
                                      with_commas(*expectation.max_stack)),
                          observations.stack_grows() || observations.main.report.overflowed != 0
                              ? Strings()
                              : explain_depth(observations.peak, facts)});
}

Outcome check_entry_allocas(const Expectation& expectation, const Facts& facts, const Observations& /*observations*/) {
  if (!expectation.allocas_in_entry_block) return Outcome::does_not_apply();
  return judge_ir(facts, "where the allocas are", [](const IrFact& fact) -> std::optional<Failure> {
    if (!fact.is_alloca()) return std::nullopt;
    return Failure{FailureKind::entry_alloca,
                   "an alloca is outside the entry block, so it takes more stack each time it runs"};
  });
}

}  // namespace crossgate
