// Did it print what it should?

#include "harness/checks/checks.h"
#include "harness/checks/difference.h"

namespace crossgate {
namespace {

/// llvm-test-suite keeps only this of a long output.
bool is_digest(std::string_view text) {
  return trim(text).size() == 32 && trim(text).find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

bool has_only_digest(const ExpectedOutput& expected, const Observation& seen) {
  return !expected.exit_status && expected.file.extension() == ".reference_output" && is_digest(expected.text) &&
         seen.process.standard_output != expected.text;
}

/// `both` with the lines of standard error taken out, in order. A buffer that was flushed can put one in mid-line.
std::string without_errors(const std::string& both, std::string_view errors) {
  const std::string text = replace_all(both, "\r\n", "\n");
  std::string rest;
  std::size_t from = 0;
  for (const std::string_view line : lines_of(errors)) {
    const auto at = text.find(std::string(line) + "\n", from);
    if (at == std::string::npos) break;
    rest.append(text, from, at - from);
    from = at + line.size() + 1;
  }
  return rest.append(text, from);
}

std::string expected_standard_output(const ExpectedOutput& expected, const Finished& process, double tolerance) {
  const bool may_hold_errors = expected.has_both_streams && !process.output.empty() &&
                               output_difference(process.standard_output, expected.text, "", tolerance);
  return may_hold_errors ? without_errors(expected.text, process.output) : expected.text;
}

}  // namespace

Rules output_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& seen,
                   const Witness* witness) {
  const double tolerance = expectation.formula_tolerance.value_or(0);
  Rules rules;
  const auto add = [&](const std::string& right, const std::string& source) {
    rules.push_back({{Demand::Output{right, tolerance}}, [=, &seen] {
                       return output_difference(seen.process.standard_output, right, source, tolerance).value();
                     }});
  };
  if (const auto& expected = expectation.output; expected && !has_only_digest(*expected, seen))
    add(expected_standard_output(*expected, seen.process, tolerance), expected->file.filename());
  if (witness != nullptr && witness->has_answer()) add(witness->seen.process.standard_output, witness->name);
  return rules;
}

Outcome check_output(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const std::string what = "what it printed";
  const Observation& main = observations.main;
  const std::string& printed = main.process.standard_output;
  const Witness* witness = observations.witness;
  if (!expectation.output && printed.empty() && (witness == nullptr || witness->is_this_cell))
    return Outcome::does_not_apply();
  if (!expectation.output && witness == nullptr)
    return Outcome::could_not_tell(Outcome::Doubt::listed, what + ", for want of an expected file or --against");
  if (true_exit(main).how != Exit::How::exited && !ended_as_asked(expectation, main)) return held_if(false, what);
  if (const auto failures = unmet(output_rules(expectation, facts, main, witness), main); !failures.empty())
    return Outcome::failed(failures[0]);
  if (witness != nullptr && (!expectation.output || !witness->is_this_cell))
    return doubt_about(*witness, what).value_or(Outcome::held());
  return has_only_digest(*expectation.output, main)
             ? Outcome::could_not_tell(Outcome::Doubt::listed, what + ", since the expected file holds only a digest")
             : Outcome::held();
}

}  // namespace crossgate
