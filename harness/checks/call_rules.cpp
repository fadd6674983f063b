#include "harness/checks/call_rules.h"

#include <fmt/core.h>

#include "harness/checks/difference.h"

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

/// The first of the logged calls that differs from the model's.
std::optional<Failure> wrong_call(const Observation& seen) {
  for (std::size_t i = 0; i < std::min<std::size_t>(seen.report.logged, seen.reference->log.size()); ++i) {
    const std::string found = text_of(seen.report.log[i], seen);
    const std::string expected = text_of(seen.reference->log[i], seen);
    if (found != expected) return wrong_result(fmt::format("call {} was {}", i + 1, found), expected);
  }
  return std::nullopt;
}

/// What is asked of a function that has returned. Its complaints refer only to the expectation and the observations.
class CallRules {
 public:
  CallRules(const Expectation& expectation, const Observation& seen) : expectation_(expectation), seen_(seen) {}

  /// By the model or the formula.
  Rules own() {
    // Another compiler's kernel may take only one shape.
    if (seen_.n != expectation_.n && !expectation_.valid_at_every_count && seen_.report.status[0] != 0) return {};
    add({Demand::Margins{}}, [&seen = seen_] {
      return Failure{FailureKind::result,
                     fmt::format("memory just outside tensor {} was written", seen.overrun_tensor.value() + 1)};
    });
    add(word_is(offsetof(guest::report, overrun_workspaces), 0, "the number of workspaces that were written past"),
        saying(FailureKind::result, "memory just past a workspace was written"));
    add(word_is(offsetof(guest::report, unextended_results), 0, "the number of narrow results that were not extended"),
        saying(FailureKind::result,
               "a closure's narrow result was not extended to a full register, which gcc's code relies on here"));
    if (seen_.reference != nullptr) add_model(*seen_.reference);
    for (int i = 0; i < expectation_.repeat && seen_.reference == nullptr && !expectation_.has_witness; ++i)
      add_status(i, 0);
    for (int i = 0; i < expectation_.repeat && expectation_.formula && seen_.n == expectation_.n; ++i) {
      // A call that the model has fail gives no result.
      if (seen_.report.status[i] == 0 || i + 1 == expectation_.repeat) add_formula(i);
    }
    return std::move(rules_);
  }

  Rules from(const Witness& witness) {
    const Signature& call = expectation_.call.value();
    const guest::report& right = witness.seen.report;
    const double tolerance = expectation_.formula_tolerance.value_or(0);
    for (int i = 0; i < expectation_.repeat; ++i) {
      add_status(i, static_cast<int>(right.status[i]));
      const auto result_of = [&](const guest::report& report) {
        return call.is_packed() ? scalar_of(report.result_index[i], report.result_bits[i])
                                : Scalar{call.result_prim, report.result_bits[i]};
      };
      const Failure differs = wrong_result("returned " + result_of(seen_.report).text(), result_of(right).text());
      add_type(i, right.result_index[i], differs);
      // An address is no part of the answer.
      if (call.result == Signature::Result::scalar || (call.is_packed() && is_number(right.result_index[i])))
        add_value(i, result_of(right), tolerance, differs);
    }
    add_tensors(witness.seen.tensors, tolerance);
    for (Rule& rule : rules_) {
      rule.complaint = [source = ", as in " + witness.name, plain = rule.complaint] {
        Failure failure = plain();
        failure.message += source;
        return failure;
      };
    }
    return std::move(rules_);
  }

 private:
  static bool is_number(std::uint64_t index) { return has(std::array{kIndexInt, kIndexBool, kIndexFloat}, index); }

  void add(Demand demand, std::function<Failure()> complaint) {
    rules_.push_back({std::move(demand), std::move(complaint), Rule::When::returned});
  }

  void add_for_call(int repeat, Demand demand, const Failure& failure) {
    const std::string which =
        expectation_.repeat > 1 ? fmt::format("call {} of {}: ", repeat + 1, expectation_.repeat) : "";
    add(std::move(demand), [=] { return failure.after(which); });
  }

  void add_type(int repeat, guest::word index, const Failure& failure) {
    add_for_call(repeat,
                 word_is(element(offsetof(guest::report, result_index), repeat), {Prim::u64, index},
                         fmt::format("the type code of result {}", repeat + 1)),
                 failure);
  }

  void add_value(int repeat, Scalar right, double tolerance, const Failure& failure) {
    add_for_call(repeat,
                 word_is(element(offsetof(guest::report, result_bits), repeat), right,
                         fmt::format("the result of call {}", repeat + 1), tolerance),
                 failure);
  }

  void add_status(int repeat, int expected) {
    add(word_is(element(offsetof(guest::report, status), repeat), expected,
                fmt::format("the status of call {}", repeat + 1)),
        [=, &seen = seen_] {
          const std::string raised = seen.raised_message.empty()
                                         ? ""
                                         : ": " + join(split(seen.raised_kind + " " + seen.raised_message, " \n"), " ");
          return Failure{FailureKind::result,
                         fmt::format("{} returned status {}, not {}{}", repeat == 0 ? "the kernel" : "a repeated call",
                                     static_cast<int>(seen.report.status[repeat]), expected, raised)};
        });
  }

  void add_tensors(const std::vector<Tensor>& right, double tolerance) {
    add({Demand::Tensors{&right, tolerance}},
        [&right, tolerance, &seen = seen_] { return tensor_difference(seen.tensors, right, tolerance).value(); });
  }

  /// Another compiler may label its arguments in its own way, so only its counts are compared.
  void add_packed_calls(const Reference& reference) {
    const bool in_full = expectation_.same_calls_as_model;
    const auto unless_logged = [&](const Failure& failure) {
      return [=, &seen = seen_] { return in_full ? wrong_call(seen).value_or(failure) : failure; };
    };
    for (std::size_t i = 0; const auto& [name, counts] : callees_of(expectation_, seen_)) {
      const std::int64_t expected = i < reference.callees.size() ? reference.callees[i].calls : 0;
      add(word_is(of_callee(offsetof(guest::report_callee, calls), i++), expected, "the number of calls of " + name),
          unless_logged(
              wrong_result(fmt::format("{} was called {} time{}", name, counts.calls, counts.calls == 1 ? "" : "s"),
                           std::to_string(expected))));
    }
    if (!in_full) return;
    add(word_is(offsetof(guest::report, digest), {Prim::u64, reference.digest}, "the digest of the packed calls"),
        unless_logged(
            {FailureKind::result, "the packed calls are right in number, but not in their arguments or order"}));
  }

  void add_model_result(int repeat, const Any& expected) {
    const Signature& call = expectation_.call.value();
    const bool is_scalar = call.result == Signature::Result::scalar;
    const std::uint64_t index =
        is_scalar ? std::uint64_t{Any::of(Scalar{call.result_prim}).index} : seen_.report.result_index[repeat];
    const Failure differs = wrong_result("returned " + text_of(index, seen_.report.result_bits[repeat]),
                                         text_of(expected.index, expected.bits));
    // A C function reports no type, so it cannot meet this if its own is another.
    if (!is_scalar || index != expected.index) add_type(repeat, expected.index, differs);
    add_value(repeat, scalar_of(expected.index, expected.bits), expectation_.model_tolerance, differs);
  }

  void add_model(const Reference& reference) {
    for (int i = 0; const Reply& reply : reference.replies) add_status(i++, reply.status);
    if (reference.totals.cut_short) return;
    // Another compiler fails in its own words.
    if (const std::string& kind = reference.totals.raised; expectation_.same_calls_as_model || kind.empty())
      add({Demand::Raised{kind}}, [&kind, &seen = seen_] {
        return wrong_result("the kernel raised '" + seen.raised_kind + "'", "'" + kind + "'");
      });
    add_packed_calls(reference);
    for (int i = 0; const auto& [status, expected] : reference.replies) {
      if (status == 0 && (expectation_.same_calls_as_model || expected.index != kIndexNone))
        add_model_result(i, expected);
      ++i;
    }
    add_tensors(reference.tensors, expectation_.model_tolerance);
  }

  void add_formula(int repeat) {
    const Signature& call = expectation_.call.value();
    const std::uint64_t index = seen_.report.result_index[repeat];
    const std::uint64_t bits = seen_.report.result_bits[repeat];
    // Whether the formula is worked out in floats follows from the result's type, which a run that broke off lacks.
    if (call.is_packed() && !is_number(index)) {
      if (seen_.returned) add_type(repeat, kIndexInt, wrong_result("returned " + text_of(index, 0), "a number"));
      return;
    }
    const Scalar found = call.is_packed() ? scalar_of(index, bits) : Scalar{call.result_prim, bits};
    const Scalar expected = expectation_.formula.value().evaluate(seen_.n, found.prim);
    const bool is_only_narrow =
        is_integer(found.prim) && Scalar::from_integer(found.prim, found.bits).bits == expected.bits;
    add_value(repeat, expected,
              expectation_.formula_tolerance.value_or(usual_tolerance(call.is_packed() ? Prim::f32 : found.prim)),
              is_only_narrow ? Failure{FailureKind::result,
                                       "the result is right, but was not extended to a full register as C callers "
                                       "expect here; is signext or zeroext missing?"}
                             : wrong_result("returned " + found.text(), expected.text()));
  }

  const Expectation& expectation_;
  const Observation& seen_;
  Rules rules_;
};

}  // namespace

Rules call_rules(const Expectation& expectation, const Observation& seen) { return CallRules(expectation, seen).own(); }

Rules call_rules(const Expectation& expectation, const Observation& seen, const Witness& witness) {
  return CallRules(expectation, seen).from(witness);
}

}  // namespace crossgate
