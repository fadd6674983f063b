#include "harness/checks/rules.h"

#include <cstring>

#include "harness/checks/difference.h"

namespace crossgate {

namespace {

/// What lies past the end is 0, as are the counts of a callee that was never looked up.
guest::word word_at(const Observation& seen, std::size_t offset) {
  const void* record = &seen.report;
  if (offset >= sizeof(guest::report)) {
    const std::size_t callee = (offset - sizeof(guest::report)) / sizeof(guest::report_callee);
    if (callee >= seen.callees.size()) return 0;
    record = &seen.callees[callee].counts;
    offset -= of_callee(0, callee);
  }
  guest::word word = 0;
  std::memcpy(&word, static_cast<const char*>(record) + offset, sizeof word);
  return word;
}

struct Evaluator {
  bool operator()(const Demand::Word& asked) const {
    const guest::word found = word_at(seen, asked.offset);
    if (asked.relation == Demand::Relation::at_most) return static_cast<std::int64_t>(found) <= asked.value.integer();
    if (asked.relation == Demand::Relation::bit_clear) return ((found >> asked.value.bits) & 1) == 0;
    return agree({asked.value.prim, found}, asked.value, asked.tolerance);
  }
  bool operator()(const Demand::Raised& asked) const { return seen.raised_kind == asked.kind; }
  bool operator()(const Demand::Margins& /*asked*/) const { return !seen.overrun_tensor; }
  bool operator()(const Demand::Tensors& asked) const {
    return !tensor_difference(seen.tensors, *asked.right, asked.tolerance);
  }
  bool operator()(const Demand::ExitStatus& asked) const { return seen.process.exit.number == asked.status; }
  bool operator()(const Demand::Output& asked) const {
    return !output_difference(seen.process.standard_output, asked.text, "", asked.tolerance);
  }

  const Observation& seen;
};

}  // namespace

Demand word_is(std::size_t offset, Scalar right, std::string name, double tolerance) {
  return {Demand::Word{offset, Demand::Relation::equal, right, tolerance}, std::move(name)};
}

Demand word_is(std::size_t offset, std::int64_t right, std::string name) {
  return word_is(offset, Scalar::from_integer(Prim::i64, right), std::move(name));
}

Demand word_is_at_most(std::size_t offset, std::int64_t most, std::string name) {
  return {Demand::Word{offset, Demand::Relation::at_most, Scalar::from_integer(Prim::i64, most)}, std::move(name)};
}

std::vector<Observation::Callee> callees_of(const Expectation& expectation, const Observation& seen) {
  std::vector<Observation::Callee> callees = seen.callees;
  while (expectation.model != nullptr && callees.size() < expectation.model->callees.size())
    callees.push_back({expectation.model->callees[callees.size()].name});
  return callees;
}

std::function<Failure()> saying(FailureKind kind, const char* message) {
  return [=] { return Failure{kind, message}; };
}

bool is_met(const Demand& demand, const Observation& seen) { return std::visit(Evaluator{seen}, demand.asked); }

std::vector<Failure> unmet(const Rules& rules, const Observation& seen, std::size_t most) {
  std::vector<Failure> failures;
  for (const auto& [demand, complaint, when] : rules) {
    const bool applies = when != (seen.returned ? Rule::When::broke_off : Rule::When::returned);
    if (applies && failures.size() < most && !is_met(demand, seen)) failures.push_back(complaint());
  }
  return failures;
}

}  // namespace crossgate
