#include "harness/checks/difference.h"

#include <fmt/core.h>

#include <cmath>

#include "harness/guest/protocol.h"
#include "toolchains/system/text.h"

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

bool lines_agree(std::string_view found, std::string_view expected, double tolerance) {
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

}  // namespace

bool agree(Scalar found, Scalar right, double tolerance) {
  return found.bits == right.bits ||
         (is_float(right.prim) && guest::reals_agree(found.real(), right.real(), tolerance) != 0);
}

std::optional<Failure> tensor_difference(const std::vector<Tensor>& all_found, const std::vector<Tensor>& right,
                                         double tolerance) {
  for (std::size_t t = 0; t < right.size(); ++t) {
    const Tensor& found = all_found.at(t);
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
    return Failure::of_wrong_value(
        FailureKind::result,
        fmt::format("tensor {} has {} at [{}]", t + 1, found.get(first).text(), join(indices, ", ")),
        fmt::format("{} ({} of {} elements differ)", expected.get(first).text(), wrong, expected.size()));
  }
  return std::nullopt;
}

std::optional<Failure> output_difference(std::string_view printed, std::string_view right, const std::string& source,
                                         double tolerance) {
  if (printed == right) return std::nullopt;
  const std::string found_text = replace_all(printed, "\r\n", "\n");
  const std::string expected_text = replace_all(right, "\r\n", "\n");
  std::string_view found = found_text;
  std::string_view expected = expected_text;
  Failure failure{FailureKind::output};
  for (std::size_t number = 1; (!found.empty() || !expected.empty()) && failure.notes.size() < kShownLines; ++number) {
    const std::string_view ours = take_line(found);
    const std::string_view theirs = take_line(expected);
    if (lines_agree(ours, theirs, tolerance)) continue;
    if (failure.notes.empty()) failure.message = fmt::format("it differs from {} at line {}", source, number);
    failure.notes.push_back(
        fmt::format("line {}: printed {}; expected {}", number, shown(ours, theirs), shown(theirs, ours)));
    if (ours.empty() || theirs.empty()) break;
  }
  return failure.notes.empty() ? std::nullopt : std::optional(failure);
}

}  // namespace crossgate
