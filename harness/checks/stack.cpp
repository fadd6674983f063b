// Does the stack stay flat as the loop count rises, and within the case's budget? Are allocas where they belong?
#include <fmt/core.h>

#include <cmath>

#include "harness/checks/checks.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

constexpr std::size_t kListedCauses = 3;

std::string size_text(std::int64_t bytes) {
  if (bytes % (1 << 20) == 0) return fmt::format("{} MiB", bytes >> 20);
  return bytes % 1024 == 0 ? fmt::format("{} KiB", bytes >> 10) : with_commas(bytes) + " byte";
}

std::int64_t to_three_figures(double value) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(value)) - 2));
  return std::llround(std::round(value / unit) * unit);
}

/// Reading IR gives hints, never the verdict.
Strings explain_growth(const Facts& facts) {
  if (!facts.ir) return {};
  std::vector<const IrReading*> readings{&*facts.ir};
  for (const IrReading& linked : facts.growth.linked) readings.push_back(&linked);
  const IrReading* optimised = facts.growth.optimised ? readings.emplace_back(&*facts.growth.optimised) : nullptr;
  for (const IrReading* reading : readings) {
    if (!reading->error.empty()) return {"no hint, since the linked LLVM cannot read this IR"};
    Strings notes = reading == optimised ? likely_causes(reading->facts, "likely cause, which opt brought in: ")
                                         : likely_causes(reading->facts);
    if (!notes.empty()) return notes;
  }
  Strings notes{"the IR looks bounded, so the code generator is the suspect"};
  for (const IrFact& fact : facts.ir->facts) {
    if (fact.what == IrFact::What::guarded_alloca) notes.push_back("this should run only once: " + describe(fact));
  }
  if (notes.size() == 1 && !facts.growth.outside_symbols.empty())
    notes.push_back("unless the growth is in something that it uses: " + listed(facts.growth.outside_symbols));
  return notes;
}

}  // namespace

Strings likely_causes(const std::vector<IrFact>& facts, const std::string& lead) {
  for (const auto what : {IrFact::What::repeated_alloca, IrFact::What::sized_alloca, IrFact::What::recursion}) {
    Strings notes;
    for (const IrFact& fact : facts) {
      if (fact.what == what && notes.size() < kListedCauses) notes.push_back(lead + describe(fact));
    }
    if (!notes.empty()) return notes;
  }
  return {};
}

Outcome check_growth(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!observations.stack)
    return Outcome::could_not_tell(Doubt::listed_unless_failed, "the stack, since the process left without a report");
  if (!expectation.varies_with_n()) return Outcome::does_not_apply();
  const StackUse& stack = *observations.stack;
  if (!stack.bytes_per_iteration)
    return Outcome::could_not_tell(Doubt::listed, "stack growth, since fewer than four loop counts could be run");
  if (!observations.stack_grows()) return Outcome::held();
  const double slope = *stack.bytes_per_iteration;
  const DepthSample& top = stack.samples.back();
  const double overflow_at =
      static_cast<double>(top.n) + (static_cast<double>(expectation.stack_bytes - top.bytes) / slope);
  const std::string size = size_text(expectation.stack_bytes);
  return Outcome::failed(
      {FailureKind::stack_growth,
       fmt::format("{} bytes per iteration; {} {} stack overflows near n = {}", std::round(slope * 1000) / 1000,
                   size.starts_with('8') ? "an" : "a", size, with_commas(to_three_figures(overflow_at))),
       explain_growth(facts)});
}

Outcome check_stack_budget(const Expectation& expectation, const Facts& /*facts*/, const Observations& observations) {
  if (!expectation.max_stack) return Outcome::does_not_apply();
  if (!observations.stack)
    return Outcome::could_not_tell(
        Doubt::demanded, "the process left without a report, so its stack depth could not be held to the budget");
  const std::int64_t peak = observations.stack->peak_bytes;
  if (peak <= *expectation.max_stack) return Outcome::held();
  return Outcome::failed(
      {FailureKind::stack_depth, fmt::format("the peak is {} bytes, and the budget is {}", with_commas(peak),
                                             with_commas(*expectation.max_stack))});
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
