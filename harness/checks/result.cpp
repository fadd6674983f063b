// Is the answer right: the status, the return value, the tensors, and the calls that were made?
#include <fmt/core.h>

#include "harness/checks/call_rules.h"
#include "harness/checks/checks.h"

namespace crossgate {
namespace {

Rules own_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& seen,
                const Witness* /*witness*/) {
  if (expectation.call) return call_rules(expectation, seen);
  // With a witness, a main need not exit with 0.
  if (expectation.has_witness && !expectation.formula) return {};
  const int expected =
      expectation.formula ? static_cast<int>(expectation.formula->evaluate(seen.n, Prim::u8).integer()) : 0;
  const Exit& exit = seen.process.exit;
  return {{{Demand::ExitStatus{expected}},
           [=] { return ended_by(exit, wrong_result("main " + exit.text(), std::to_string(expected))); }}};
}

Rules witness_rules(const Expectation& expectation, const Observation& seen, const Witness& witness) {
  if (expectation.call) return call_rules(expectation, seen, witness);
  const Exit exit = true_exit(seen);
  const Exit& right = witness.seen.process.exit;
  return {{{Demand::ExitStatus{static_cast<int>(right.number)}}, [=, &witness] {
             return ended_by(exit, {FailureKind::result,
                                    fmt::format("main {}; in {} it {}", exit.text(), witness.name, right.text())});
           }}};
}

Outcome held_unless(const std::vector<Failure>& failures) {
  return failures.empty() ? Outcome::held() : Outcome::failed(failures[0]);
}

Outcome check_main(const Expectation& expectation, const Facts& facts, const Observation& seen) {
  const Exit& exit = seen.process.exit;
  const bool started = seen.stage == guest::STAGE_RUNNING || seen.stage == guest::STAGE_REPORTED;
  const bool exited = started && exit.how == Exit::How::exited && seen.report.signal == 0;
  // After a void main the runtime exits with 0, unless a destructor gives another status.
  if (seen.returned && facts.is_void_main && (!exited || exit.ok())) {
    return expectation.formula && !(expectation.output && expectation.output->exit_status == 0)
               ? Outcome::could_not_tell(Outcome::Doubt::bad_input, "its main is void, so it has no result to expect")
               : Outcome::does_not_apply();
  }
  return exited ? held_unless(unmet(own_rules(expectation, facts, seen, nullptr), seen))
                : held_if(false, "the exit status");
}

Outcome check_signal(const Expectation& expectation, const Observation& seen) {
  if (ended_as_asked(expectation, seen)) return Outcome::held();
  const Exit exit = true_exit(seen);
  if (exit.how != Exit::How::exited) return held_if(false, "the signal");
  return Outcome::failed(ended_by(exit, wrong_result("it " + exit.text(), signal_name(expectation.signal))));
}

Outcome check_witness(const Expectation& expectation, const Observation& seen, const Witness& witness) {
  if (auto doubt = doubt_about(witness, "the result")) return *doubt;
  if (expectation.call ? !seen.returned : true_exit(seen).how != Exit::How::exited) return held_if(false, "the result");
  return held_unless(unmet(witness_rules(expectation, seen, witness), seen));
}

}  // namespace

Rules result_rules(const Expectation& expectation, const Facts& facts, const Observation& seen,
                   const Witness* witness) {
  if (expectation.signal != 0) return {};
  Rules rules = own_rules(expectation, facts, seen, nullptr);
  if (witness != nullptr && witness->has_answer()) append(rules, witness_rules(expectation, seen, *witness));
  return rules;
}

Outcome check_result(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (expectation.signal != 0) return check_signal(expectation, observations.main);
  const Observation& main = observations.main;
  const bool knows_values = expectation.formula || main.reference != nullptr;
  Outcome own = !expectation.call
                    ? check_main(expectation, facts, main)
                    : judge_rules(own_rules, expectation, facts, observations,
                                  knows_values ? held_if(main.returned, "the result")
                                               : Outcome::could_not_tell(
                                                     Outcome::Doubt::listed,
                                                     "the values computed, for want of --expect or --reference"));
  const bool own_stands = own.verdict == Verdict::does_not_apply || own.doubt == Outcome::Doubt::bad_input ||
                          own.verdict == Verdict::failed;
  if (observations.witness == nullptr || own_stands || (knows_values && observations.witness->is_this_cell)) return own;
  return check_witness(expectation, main, *observations.witness);
}

}  // namespace crossgate
