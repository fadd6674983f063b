// Is the answer right: the status, the return value, the tensors, and the calls that were made?
#include <fmt/core.h>

#include <array>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

/// For --expect, whose formula is worked out in another order than the code's.
double usual_tolerance(Prim prim) { return prim == Prim::f32 ? 1e-6 : 1e-12; }

Scalar scalar_of(std::uint64_t index, std::uint64_t bits) {
  return {index == kIndexFloat ? Prim::f64 : Prim::i64, bits};
}

std::string text_of(std::uint64_t index, std::uint64_t bits) {
  switch (index) {
    case kIndexNone: return "none";
    case kIndexInt: return "int " + scalar_of(index, bits).text();
    case kIndexFloat: return "float " + scalar_of(index, bits).text();
    case kIndexBool: return "bool " + Scalar{Prim::boolean, bits}.text();
    case kIndexPointer: return "pointer";
    case kIndexString: return fmt::format("string #{:04x}", bits >> 48);
    case kIndexTensor: return fmt::format("tensor #{:04x}", bits >> 48);
    default: return fmt::format("type {}", index);
  }
}

std::string text_of(const guest::logged_call& call, const Observation& seen) {
  Strings arguments;
  for (std::size_t i = 0; i < std::min<std::size_t>(call.count, guest::LOGGED_ARGUMENTS); ++i)
    arguments.push_back(text_of(call.index[i], call.summary[i]));
  if (call.count > arguments.size()) arguments.emplace_back("...");
  return fmt::format("{}({})", call.callee < seen.callees.size() ? seen.callees[call.callee].name : "?",
                     join(arguments, ", "));
}

/// Another compiler may label its arguments in its own way, so only its counts are compared.
std::string compare_calls(const Observation& seen, const Reference& reference, bool in_full) {
  const Ask ask(seen);

  for (std::size_t i = 0; in_full && i < std::min<std::size_t>(seen.report.logged, reference.log.size()); ++i) {
    const std::string found = text_of(seen.report.log[i], seen);
    const std::string expected = text_of(reference.log[i], seen);
    if (found != expected) return fmt::format("call {} was {}; expected {}", i + 1, found, expected);
  }
  for (std::size_t i = 0; i < seen.callees.size(); ++i) {
    const auto& [name, counts] = seen.callees[i];
    const std::int64_t expected = i < reference.callees.size() ? reference.callees[i].calls : 0;
    if (!ask.is(counts.calls, expected, "the number of calls of " + name))
      return fmt::format("{} was called {} time{}; expected {}", name, counts.calls, counts.calls == 1 ? "" : "s",
                         expected);
  }
  return !in_full || ask.agrees(seen.report.digest, {Prim::u64, reference.digest}, 0, "the digest of the packed calls")
             ? ""
             : "the packed calls are right in number, but not in their arguments or order";
}

std::string compare_tensors(const Observation& seen, const std::vector<Tensor>& right, double tolerance) {
  if (Ask(seen).left_exactly(right, tolerance)) return {};
  for (std::size_t t = 0; t < right.size(); ++t) {
    const Tensor& found = seen.tensors[t];
    const Tensor& expected = right[t];
    if (found.bytes == expected.bytes) continue;
    std::size_t wrong = 0;
    std::size_t first = 0;
    for (std::size_t i = expected.size(); i-- > 0;) {
      if (agree(found.get(i), expected.get(i), tolerance)) continue;
      ++wrong;
      first = i;
    }
    if (wrong == 0) continue;
    Strings indices;
    for (std::size_t rest = first, axis = expected.shape.size(); axis-- > 0; rest /= expected.shape[axis]) {
      indices.insert(indices.begin(), std::to_string(rest % expected.shape[axis]));
    }
    return fmt::format("tensor {} has {} at [{}]; expected {} ({} of {} elements differ)", t + 1,
                       found.get(first).text(), join(indices, ", "), expected.get(first).text(), wrong,
                       expected.size());
  }
  return {};
}

std::string compare_status(const Observation& seen, std::size_t repeat, int expected) {
  const int status = static_cast<int>(seen.report.status[repeat]);
  if (Ask(seen).is(seen.report.status[repeat], expected, fmt::format("the status of call {}", repeat + 1))) return {};
  const std::string raised =
      seen.raised_message.empty() ? "" : ": " + join(split(seen.raised_kind + " " + seen.raised_message, " \n"), " ");
  return fmt::format("{} returned status {}, not {}{}", repeat == 0 ? "the kernel" : "a repeated call", status,
                     expected, raised);
}

/// Nothing if there was only the one.
std::string which_call(const Expectation& expectation, std::size_t repeat) {
  return expectation.repeat > 1 ? fmt::format("call {} of {}: ", repeat + 1, expectation.repeat) : "";
}

bool returned(const Observation& seen, std::size_t repeat, Scalar right, double tolerance) {
  return Ask(seen).agrees(seen.report.result_bits[repeat], right, tolerance,
                          fmt::format("the result of call {}", repeat + 1));
}

bool returned_type(const Observation& seen, std::size_t repeat, guest::word index) {
  return Ask(seen).agrees(seen.report.result_index[repeat], {Prim::u64, index}, 0,
                          fmt::format("the type code of result {}", repeat + 1));
}

std::string compare_result(const Expectation& expectation, const Observation& seen, std::size_t repeat) {
  const auto& [status, expected] = seen.reference->replies[repeat];
  if (status != 0 || (!expectation.same_calls_as_model && expected.index == kIndexNone)) return {};
  const std::uint64_t bits = seen.report.result_bits[repeat];
  std::uint64_t index = seen.report.result_index[repeat];
  const Signature& call = expectation.call.value();
  const bool is_scalar = call.result == Signature::Result::scalar;
  if (is_scalar) index = Any::of(Scalar{call.result_prim}).index;
  if ((is_scalar ? index == expected.index : returned_type(seen, repeat, expected.index)) &&
      returned(seen, repeat, scalar_of(expected.index, expected.bits), expectation.model_tolerance))
    return {};
  return fmt::format("{}returned {}; expected {}", which_call(expectation, repeat), text_of(index, bits),
                     text_of(expected.index, expected.bits));
}

std::string compare_with_reference(const Expectation& expectation, const Observation& seen,
                                   const Reference& reference) {
  for (std::size_t i = 0; i < reference.replies.size(); ++i) {
    if (auto problem = compare_status(seen, i, reference.replies[i].status); !problem.empty()) return problem;
  }
  if (reference.totals.cut_short) return {};
  // Another compiler fails in its own words.
  if ((expectation.same_calls_as_model || reference.totals.raised.empty()) &&
      !Ask(seen).raised(reference.totals.raised))
    return fmt::format("the kernel raised '{}'; expected '{}'", seen.raised_kind, reference.totals.raised);
  if (auto problem = compare_calls(seen, reference, expectation.same_calls_as_model); !problem.empty()) return problem;
  for (std::size_t i = 0; i < reference.replies.size(); ++i) {
    if (auto problem = compare_result(expectation, seen, i); !problem.empty()) return problem;
  }
  return compare_tensors(seen, reference.tensors, expectation.model_tolerance);
}

std::string compare_with_formula(const Expectation& expectation, const Observation& seen, std::size_t repeat) {
  const Signature& call = expectation.call.value();
  const std::uint64_t index = seen.report.result_index[repeat];
  const std::uint64_t bits = seen.report.result_bits[repeat];
  if (call.is_packed() && !has(std::array{kIndexInt, kIndexBool, kIndexFloat}, index))
    return fmt::format("returned {}; expected a number", text_of(index, 0));
  const Scalar found = call.is_packed() ? scalar_of(index, bits) : Scalar{call.result_prim, bits};
  const Scalar expected = expectation.formula.value().evaluate(seen.n, found.prim);
  if (returned(seen, repeat, expected,
               expectation.formula_tolerance.value_or(usual_tolerance(call.is_packed() ? Prim::f32 : found.prim))))
    return {};
  if (is_integer(found.prim) && Scalar::from_integer(found.prim, found.bits).bits == expected.bits)
    return "the result is right, but was not extended to a full register as C callers expect here; is signext or "
           "zeroext missing?";
  return fmt::format("returned {}; expected {}", found.text(), expected.text());
}

Outcome check_main(const Expectation& expectation, const Facts& facts, const Observation& seen) {
  const Exit& exit = seen.process.exit;
  const bool started = seen.stage == guest::STAGE_RUNNING || seen.stage == guest::STAGE_REPORTED;
  const bool exited = started && exit.how == Exit::How::exited && seen.report.signal == 0;
  const Ask ask(seen);
  // After a void main the runtime exits with 0, unless a destructor gives another status.
  if (seen.returned && facts.is_void_main && (!exited || ask.exited_with(0))) {
    return expectation.formula && !(expectation.output && expectation.output->exit_status == 0)
               ? Outcome::could_not_tell(Outcome::Doubt::bad_input, "its main is void, so it has no result to expect")
               : Outcome::does_not_apply();
  }
  if (!exited) return held_if(false, "the exit status");
  // With a witness, a main need not exit with 0.
  if (expectation.has_witness && !expectation.formula) return Outcome::held();
  const auto expected = expectation.formula ? expectation.formula->evaluate(seen.n, Prim::u8).integer() : 0;
  if (ask.exited_with(expected)) return Outcome::held();
  return Outcome::failed(
      ended_by(exit, {FailureKind::result, fmt::format("main {}; expected {}", exit.text(), expected)}));
}

Outcome check_signal(const Expectation& expectation, const Observation& seen) {
  if (ended_as_asked(expectation, seen)) return Outcome::held();
  const Exit exit = true_exit(seen);
  if (exit.how != Exit::How::exited) return held_if(false, "the signal");
  return Outcome::failed(ended_by(
      exit, {FailureKind::result, fmt::format("it {}; expected {}", exit.text(), signal_name(expectation.signal))}));
}

std::string compare_with_witness(const Expectation& expectation, const Observation& seen, const Observation& right) {
  const Signature& call = expectation.call.value();
  const double tolerance = expectation.formula_tolerance.value_or(0);
  for (int i = 0; i < expectation.repeat; ++i) {
    if (auto problem = compare_status(seen, i, static_cast<int>(right.report.status[i])); !problem.empty())
      return problem;
    const auto result_of = [&](const guest::report& report) {
      return call.is_packed() ? scalar_of(report.result_index[i], report.result_bits[i])
                              : Scalar{call.result_prim, report.result_bits[i]};
    };
    // An address is no part of the answer.
    const std::uint64_t index = right.report.result_index[i];
    const bool is_number = call.result == Signature::Result::scalar ||
                           (call.is_packed() && has(std::array{kIndexInt, kIndexBool, kIndexFloat}, index));
    if (returned_type(seen, i, index) && (!is_number || returned(seen, i, result_of(right.report), tolerance)))
      continue;
    return fmt::format("{}returned {}; expected {}", which_call(expectation, i), result_of(seen.report).text(),
                       result_of(right.report).text());
  }
  return compare_tensors(seen, right.tensors, tolerance);
}

Outcome check_witness(const Expectation& expectation, const Observation& seen, const Witness& witness) {
  if (auto doubt = doubt_about(witness, "the result")) return *doubt;
  const Exit exit = true_exit(seen);
  if (expectation.call ? !seen.returned : exit.how != Exit::How::exited) return held_if(false, "the result");
  const Exit& right = witness.seen.process.exit;
  if (!expectation.call && !Ask(seen).exited_with(right.number))
    return Outcome::failed(ended_by(
        exit, {FailureKind::result, fmt::format("main {}; in {} it {}", exit.text(), witness.name, right.text())}));
  const std::string problem = expectation.call ? compare_with_witness(expectation, seen, witness.seen) : "";
  return problem.empty() ? Outcome::held()
                         : Outcome::failed({FailureKind::result, problem + ", as in " + witness.name});
}

std::string judge_call(const Expectation& expectation, const Observation& seen) {
  // Another compiler's kernel may take only one shape.
  const bool refused_count = seen.n != expectation.n && !expectation.valid_at_every_count && seen.report.status[0] != 0;
  if (!seen.returned || refused_count) return {};
  const Ask ask(seen);
  if (!ask.kept_margins())
    return fmt::format("memory just outside tensor {} was written", seen.overrun_tensor.value() + 1);
  if (!ask.is(seen.report.overrun_workspaces, 0, "the number of workspaces that were written past"))
    return "memory just past a workspace was written";
  if (!ask.is(seen.report.unextended_results, 0, "the number of narrow results that were not extended"))
    return "a closure's narrow result was not extended to a full register, which gcc's code relies on here";
  std::string problem;
  if (seen.reference != nullptr) {
    problem = compare_with_reference(expectation, seen, *seen.reference);
  } else if (!expectation.has_witness) {
    for (int i = 0; i < expectation.repeat && problem.empty(); ++i) problem = compare_status(seen, i, 0);
  }
  for (int i = 0; i < expectation.repeat && problem.empty() && expectation.formula && seen.n == expectation.n; ++i) {
    // A call that the model has fail gives no result.
    if (seen.report.status[i] != 0 && i + 1 < expectation.repeat) continue;
    problem = compare_with_formula(expectation, seen, i);
    if (!problem.empty()) problem.insert(0, which_call(expectation, i));
  }
  return problem;
}

}  // namespace

Outcome check_result(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (expectation.signal != 0) return check_signal(expectation, observations.main);
  const Observation& main = observations.main;
  const bool knows_values = expectation.formula || main.reference != nullptr;
  Outcome own =
      !expectation.call
          ? check_main(expectation, facts, main)
          : judge_runs(
                expectation, observations, FailureKind::result,
                [&](const Observation& seen) { return judge_call(expectation, seen); },
                knows_values ? held_if(main.returned, "the result")
                             : Outcome::could_not_tell(Outcome::Doubt::listed,
                                                       "the values computed, for want of --expect or --reference"));
  const bool own_stands = own.verdict == Verdict::does_not_apply || own.doubt == Outcome::Doubt::bad_input ||
                          own.verdict == Verdict::failed;
  if (observations.witness == nullptr || own_stands || (knows_values && observations.witness->is_this_cell)) return own;
  return check_witness(expectation, main, *observations.witness);
}

}  // namespace crossgate
