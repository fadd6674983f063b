// Did it print what it should?
#include <fmt/core.h>

#include <cmath>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

constexpr std::size_t kShownLines = 3;
constexpr std::size_t kShownColumns = 100;

/// Takes blanks and a number off the front, if there is one.
std::optional<double> take_number(std::string_view& text) {
  std::string_view rest = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (rest.starts_with('+')) rest.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(std::to_address(rest.begin()), std::to_address(rest.end()), value);
  if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
  text = rest.substr(end - std::to_address(rest.begin()));
  return value;
}

bool agree(std::string_view found, std::string_view expected, double tolerance) {
  if (found == expected) return true;
  while (tolerance > 0 && !found.empty() && !expected.empty()) {
    std::string_view found_rest = found;
    std::string_view expected_rest = expected;
    const auto ours = take_number(found_rest);
    const auto theirs = take_number(expected_rest);
    if (ours && theirs) {
      if (std::abs(*ours - *theirs) > tolerance * (1 + std::abs(*theirs))) return false;
      found = found_rest;
      expected = expected_rest;
      continue;
    }
    // A run of blanks is passed in one step, so that it is not searched again from each.
    const std::size_t step = std::clamp<std::size_t>(found.find_first_not_of(' '), 1, found.size());
    if (!expected.starts_with(found.substr(0, step))) return false;
    found.remove_prefix(step);
    expected.remove_prefix(step);
  }
  return found.empty() && expected.empty();
}

/// With its end, if it has one.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
  text.remove_prefix(line.size());
  return line;
}

/// Around the column at which it differs from the other.
std::string shown(std::string_view line, std::string_view other) {
  if (line.empty()) return "(the end)";
  const std::size_t column = std::ranges::mismatch(line, other).in1 - line.begin();
  const std::size_t from = column < kShownColumns ? 0 : column - (kShownColumns / 2);
  const bool is_ended = line.ends_with('\n');
  if (is_ended) line.remove_suffix(1);
  return fmt::format("{}\"{}\"{}{}", from > 0 ? "..." : "", line.substr(from, kShownColumns),
                     line.size() > from + kShownColumns ? "..." : "", is_ended ? "" : " (with no line end)");
}

/// llvm-test-suite keeps only this of a long output.
bool is_digest(std::string_view text) {
  return trim(text).size() == 32 && trim(text).find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

Outcome compare(const Observation& seen, const std::string& right, const std::string& source, double tolerance) {
  if (Ask(seen).printed_exactly(right, tolerance)) return Outcome::held();
  const std::string found_text = replace_all(seen.process.standard_output, "\r\n", "\n");
  const std::string expected_text = replace_all(right, "\r\n", "\n");
  std::string_view found = found_text;
  std::string_view expected = expected_text;
  Failure failure{FailureKind::output};
  for (std::size_t number = 1; (!found.empty() || !expected.empty()) && failure.notes.size() < kShownLines; ++number) {
    const std::string_view ours = take_line(found);
    const std::string_view theirs = take_line(expected);
    if (agree(ours, theirs, tolerance)) continue;
    if (failure.notes.empty()) failure.message = fmt::format("it differs from {} at line {}", source, number);
    failure.notes.push_back(
        fmt::format("line {}: printed {}; expected {}", number, shown(ours, theirs), shown(theirs, ours)));
    if (ours.empty() || theirs.empty()) break;
  }
  return failure.notes.empty() ? Outcome::held() : Outcome::failed(failure);
}

}  // namespace

Outcome check_output(const Expectation& expectation, const Facts& /*facts*/, const Observations& observations) {
  const std::string what = "what it printed";
  const Observation& main = observations.main;
  const std::string& printed = main.process.standard_output;
  const Witness* witness = observations.witness;
  if (!expectation.output && printed.empty() && (witness == nullptr || witness->is_this_cell))
    return Outcome::does_not_apply();
  if (!expectation.output && witness == nullptr)
    return Outcome::could_not_tell(Outcome::Doubt::listed, what + ", for want of an expected file or --against");
  if (true_exit(main).how != Exit::How::exited && !ended_as_asked(expectation, main)) return held_if(false, what);
  const double tolerance = expectation.formula_tolerance.value_or(0);
  if (expectation.output) {
    const auto& [file, text, exit_status] = *expectation.output;
    const bool has_digest =
        !exit_status && file.extension() == ".reference_output" && is_digest(text) && printed != text;
    Outcome outcome = has_digest ? Outcome::could_not_tell(Outcome::Doubt::listed,
                                                           what + ", since the expected file holds only a digest")
                                 : compare(main, text, file.filename(), tolerance);
    if (witness == nullptr || witness->is_this_cell || outcome.verdict == Verdict::failed) return outcome;
  }
  if (auto doubt = doubt_about(*witness, what)) return *doubt;
  return compare(main, witness->seen.process.standard_output, witness->name, tolerance);
}

}  // namespace crossgate
