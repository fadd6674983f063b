#include "harness/cell/verdict.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

constexpr std::size_t kKeptOutput = 4096;

}  // namespace

std::vector<Outcome> run_checks(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  std::vector<Outcome> outcomes;
  for (const auto& [name, check, rules, needs_runtime] : all_checks()) {
    Outcome& outcome = outcomes.emplace_back(check(expectation, facts, observations));
    outcome.check = name;
    if (outcome.verdict == Verdict::could_not_tell && needs_runtime && !facts.has_runtime)
      outcome.reason = "the compiler linked the program itself, so nothing inside it watches";
  }
  return outcomes;
}

bool all_pass(const std::vector<Outcome>& outcomes) {
  return std::ranges::all_of(outcomes, [](const Outcome& outcome) {
    if (outcome.verdict != Verdict::could_not_tell) return outcome.verdict != Verdict::failed;
    return outcome.doubt == Doubt::listed || outcome.doubt == Doubt::listed_unless_failed;
  });
}

std::vector<Failure> failures_in(const std::vector<Outcome>& outcomes) {
  std::vector<Failure> failures;
  for (const Outcome& outcome : outcomes) append(failures, outcome.failures);
  return failures;
}

void record_figures(const Expectation& expectation, const Facts& facts, const Observations& observations,
                    CellResult& result) {
  const Observation& main = observations.main;
  // What went wrong is more often said on standard error, so that gets its share.
  const std::string& printed = main.process.standard_output;
  result.output =
      printed.substr(0, main.process.output.empty() ? kKeptOutput + 1 : kKeptOutput / 2) + main.process.output;
  result.stack = observations.stack;
  if (result.stack) result.stack->frames = observations.peak.frames;
  if (const auto& growth = observations.growth) {
    result.stack->bytes_per_iteration = growth->curve.bytes_per_iteration;
    result.stack->samples = growth->curve.samples;
    if (growth->curve.grows()) {
      result.stack->frames = growth->peak.frames;
      result.stack->thread = growth->peak.thread;
      if (growth->n != expectation.n) result.stack->frames_n = growth->n;
    }
  }
  result.executable_stack = facts.image.executable_stack;
  if (main.process.left_processes) result.notes.emplace_back("the code left processes behind, which were ended");
  if (!main.has_report) return;
  HandleCounts total;
  for (const auto& [name, raw] : main.callees) {
    const HandleCounts counts = result.callees[name] = counts_of(raw);
    total = {total.calls + counts.calls, total.lookups + counts.lookups, total.hits + counts.hits};
  }
  if (facts.entry.is_packed() || !main.callees.empty()) result.handles = total;
  for (std::size_t i = 0; const auto& [symbol, most] : expectation.max_calls)
    result.counted_calls[symbol] = static_cast<std::int64_t>(main.report.counted[i++]);
}

void record_outcomes(const std::vector<Outcome>& outcomes, const FailureKinds& allowed, CellResult& result) {
  for (const Failure& failure : failures_in(outcomes))
    (allowed.contains(failure.kind) ? result.allowed : result.failures).push_back(failure);
  for (const auto& [verdict, failures, doubt, reason, check] : outcomes) {
    result.checks[check] = {verdict, reason};
    if (verdict != Verdict::could_not_tell) continue;
    if (doubt == Doubt::listed || result.failures.empty()) result.unchecked.push_back(check + ": " + reason);
  }
}

void record_build(const std::string& step, const BuildFailure* failure, CellResult& result) {
  result.checks[step] = {failure != nullptr ? Verdict::failed : Verdict::held};
  if (failure == nullptr) return;
  result.failures.push_back(failure->failure);
  result.output = failure->output;
  const CheckResult untold{Verdict::could_not_tell, "it did not " + step};
  result.checks.emplace("link", untold);
  for (const auto& [name, check, rules, needs_runtime] : all_checks()) result.checks.emplace(name, untold);
}

void note_unconfirmed(const std::string& shortcut, const std::vector<Failure>& failures, CellResult& result) {
  for (const Failure& failure : failures)
    result.notes.push_back(
        fmt::format("only {} showed this: {}: {}", shortcut, name_of(failure.kind), failure.message));
}

void decide_status(const std::optional<ExpectedFailure>& expected, CellResult& result) {
  if (result.output.size() > kKeptOutput) result.output.erase(kKeptOutput).append("\n[...]\n");
  result.status = result.failures.empty() ? Status::pass : Status::fail;
  if (!expected) return;
  const auto& [alternatives, reason] = *expected;
  if (has(alternatives, result.kinds())) {
    result.status = Status::xfail;
    result.reason = reason;
    return;
  }
  if (result.failures.empty()) result.status = Status::xpass;
  result.reason =
      fmt::format("{} was expected to fail with {}: {}",
                  result.failures.empty() ? "it passes, but" : "this is not how it", name_of(alternatives[0]), reason);
}

}  // namespace crossgate
