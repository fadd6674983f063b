// Did the call come back? If not: a loader's refusal, a limit, an overflow, another crash, or an early exit.
#include <fmt/core.h>

#include <csignal>

#include "harness/build/glue.h"
#include "harness/checks/cause.h"
#include "harness/checks/checks.h"
#include "reports/frames.h"

namespace crossgate {
namespace {

const Symbol* symbol_at(const ElfFile& image, std::uint64_t offset) {
  return offset == 0 ? nullptr : image.symbol_at(offset - 1);
}

std::string faulting_function(const ElfFile& image, const guest::report& report) {
  const Symbol* function = symbol_at(image, report.pc_offset);
  return function != nullptr ? function->name : "";
}

std::string in_function(const std::string& function) { return function.empty() ? "" : " in " + function; }

const Symbol* stub_at(const ElfFile& image, std::uint64_t offset) {
  const auto& symbols = image.symbols;
  const auto begin = std::ranges::find(symbols, kStubsBegin, &Symbol::name);
  const auto end = std::ranges::find(symbols, kStubsEnd, &Symbol::name);
  const bool inside =
      begin != symbols.end() && end != symbols.end() && offset > begin->address && offset <= end->address;
  return inside ? symbol_at(image, offset) : nullptr;
}

bool missed_landing_pad(const Facts& facts, const guest::report& report) {
  const bool is_guarded = report.guarded_landing_pads != 0 || facts.image.has_landing_pads;
  return is_guarded && report.signal == SIGILL && report.after_indirect_branch != 0 && report.pc_offset != 0;
}

/// A real instruction that the processor refuses is the machine's lack. A trap, a pointer that fails authentication, or
/// bytes that are no instruction, is a crash.
bool lacks_instruction(const Target& target, const Observation& seen) {
  const std::string& instruction = seen.instruction;
  const bool checks_pointers = ((seen.report.capabilities >> target.pointer_checks_capability) & 1) != 0;
  return seen.report.signal == SIGILL && !instruction.empty() &&
         !has(target.traps, instruction.substr(0, instruction.find(' '))) &&
         !(checks_pointers && matches_any(target.pointer_checks, instruction));
}

Failure crash_by(const Observation& seen, const std::string& message, const std::string& function = "") {
  Failure failure = ended_by(true_exit(seen), {.kind = FailureKind::crash, .message = message, .function = function});
  failure.signature = failure.signal;
  return failure;
}

Failure describe_signal(const ElfFile& image, const Observation& seen) {
  const guest::report& report = seen.report;
  for (const std::uint64_t offset : {report.pc_offset, report.fault_offset}) {
    const Symbol* stub = stub_at(image, offset);
    if (stub == nullptr) continue;
    Failure failure = crash_by(seen, "reached the missing symbol " + stub->name);
    failure.signature = "a missing symbol";
    return failure;
  }
  const bool near_null = (report.signal == SIGSEGV || report.signal == SIGBUS) && report.fault_address < 4096;
  const std::string function = faulting_function(image, report);
  return crash_by(seen,
                  signal_name(static_cast<int>(report.signal)) + in_function(function) +
                      (near_null ? fmt::format(", at address {}", report.fault_address) : ""),
                  function);
}

std::optional<Failure> describe_crash(const Facts& facts, const Observation& seen) {
  const Exit& exit = seen.process.exit;
  // Other checks speak for these.
  if (exit.how == Exit::How::out_of_time || seen.report.overflowed != 0 || seen.stage == guest::STAGE_NOT_LOADED ||
      missed_landing_pad(facts, seen.report))
    return std::nullopt;
  if (exit.passed_limit()) return crash_by(seen, "the code " + exit.text());
  if (seen.scribbled)
    return crash_by(seen, "the code wrote over the guest runtime's memory, so nothing that it recorded can be trusted");
  if (seen.report.signal != 0) return describe_signal(facts.image, seen);
  if (exit.how == Exit::How::signalled)
    return crash_by(seen, "the process " + exit.text() + (seen.has_report ? " as it exited" : ""));
  if (seen.stage == guest::STAGE_LOADING)
    return crash_by(seen, "the process " + exit.text() + " before its entry was called");
  if (!facts.entry.is_main() && !seen.returned)
    return crash_by(seen, fmt::format("the process {} before {} returned", exit.text(), facts.entry.symbol));
  return std::nullopt;
}

}  // namespace

Exit true_exit(const Observation& seen) {
  return seen.report.signal != 0 ? Exit{Exit::How::signalled, static_cast<long long>(seen.report.signal)}
                                 : seen.process.exit;
}

bool ended_as_asked(const Expectation& expectation, const Observation& seen) {
  const Exit exit = true_exit(seen);
  return exit.how == Exit::How::signalled && exit.number == expectation.signal;
}

Outcome check_loading(const Expectation& /*expectation*/, const Facts& /*facts*/, const Observations& observations) {
  const Observation& main = observations.main;
  if (main.stage != guest::STAGE_NOT_LOADED) return Outcome::held();
  return Outcome::failed(
      tool_failure(FailureKind::link, "the loader refused: ", join(split(main.process.output, "\n"), "; ")));
}

Outcome check_time_limit(const Expectation& expectation, const Facts& /*facts*/, const Observations& observations) {
  return judge_runs(expectation, observations, [](const Observation& seen) -> std::optional<Failure> {
    if (seen.process.exit.how != Exit::How::out_of_time) return std::nullopt;
    return Failure{FailureKind::timeout, "the code " + seen.process.exit.text()};
  });
}

Outcome check_crash(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation* crashed = nullptr;
  Outcome outcome = judge_runs(expectation, observations, [&](const Observation& seen) {
    crashed = &seen;
    return ended_as_asked(expectation, seen) && !lacks_instruction(*facts.target, seen) ? std::nullopt
                                                                                        : describe_crash(facts, seen);
  });
  if (outcome.failures.empty()) return outcome;
  if (crashed == &observations.main) outcome.failures[0].notes = backtrace_of(observations.peak);
  if (!lacks_instruction(*facts.target, *crashed)) return outcome;
  return Outcome::could_not_tell(
      Outcome::Doubt::machine,
      fmt::format(
          "the processor that runs {} here lacks the instruction '{}'; a target file can name another runner or model",
          facts.target->name, crashed->instruction));
}

Outcome check_landing_pads(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const auto problem = [&](const Observation& seen) -> std::optional<Failure> {
    if (!missed_landing_pad(facts, seen.report) || ended_as_asked(expectation, seen)) return std::nullopt;
    const std::string function = faulting_function(facts.image, seen.report);
    return crash_by(seen, "SIGILL" + in_function(function) + ": an indirect branch found no BTI landing pad there",
                    function);
  };
  const Observation& main = observations.main;
  Outcome otherwise =
      facts.asks_for_landing_pads ? held_if(main.has_report, "landing pads") : Outcome::does_not_apply();
  if (facts.asks_for_landing_pads && main.has_report && main.report.guarded_landing_pads == 0)
    otherwise = Outcome::could_not_tell(Outcome::Doubt::listed, "landing pads, which this processor does not enforce");
  return judge_runs(expectation, observations, problem, otherwise);
}

Outcome check_overflow(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!facts.has_runtime) return Outcome::could_not_tell(Outcome::Doubt::listed, "overflow");
  Outcome outcome = judge_runs(expectation, observations, [&](const Observation& seen) -> std::optional<Failure> {
    if (seen.report.overflowed == 0 || ended_as_asked(expectation, seen)) return std::nullopt;
    const auto thread = static_cast<std::int64_t>(seen.report.fault_thread);
    const auto bytes = thread == 0 ? expectation.stack_bytes : static_cast<std::int64_t>(seen.report.fault_stack_bytes);
    const bool names_count = expectation.varies_with_n() && &seen == &observations.main;
    const std::string function = faulting_function(facts.image, seen.report);
    return Failure{.kind = FailureKind::stack_overflow,
                   .message = fmt::format("all {} bytes of the stack{} were used{}{}", with_commas(bytes),
                                          thread == 0 ? "" : " of " + thread_name(thread), in_function(function),
                                          names_count ? " at n = " + with_commas(seen.n) : ""),
                   .function = function};
  });
  // Growth has its own explanation.
  if (observations.main.report.overflowed != 0 && !outcome.failures.empty() && !observations.stack_grows())
    outcome.failures[0].notes = explain_depth(observations.peak, facts);
  return outcome;
}

}  // namespace crossgate
