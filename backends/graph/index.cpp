#include "backends/graph/index.h"

#include <fmt/core.h>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

/// Spans are only compared with extents, so they can stop growing well above any.
constexpr std::int64_t kHuge = std::int64_t{1} << 31;

}  // namespace

Index Index::of_loop(const std::string& variable, std::int64_t extent) { return {{{variable, {variable}, extent}}}; }

Index Index::divided(char symbol, std::int64_t divisor, std::int64_t count) const {
  const bool is_simple = terms.size() == 1 && terms[0].factor == 1 && constant == 0;
  return {{{fmt::format("({} {} {})", is_simple ? text() : "(" + text() + ")", symbol, divisor), loops(), count}}};
}

Index Index::plus(const Index& other, std::int64_t factor) const {
  Index sum{terms, constant + (other.constant * factor)};
  for (Term term : other.terms) {
    // A loop of one iteration adds nothing, whatever its factor.
    term.factor = term.count == 1 ? 1 : term.factor * factor;
    sum.terms.push_back(std::move(term));
  }
  return sum;
}

std::pair<Index, Index> Index::separate(const std::set<std::string>& outer) const {
  std::pair<Index, Index> parts{{.constant = constant}, {}};
  for (const Term& term : terms)
    (std::ranges::includes(outer, term.loops) ? parts.first : parts.second).terms.push_back(term);
  return parts;
}

std::int64_t Index::span() const {
  std::int64_t highest = 0;
  for (const Term& term : terms) highest += std::min(kHuge, std::min(kHuge, term.factor) * (term.count - 1));
  return highest + 1;
}

std::set<std::string> Index::loops() const {
  std::set<std::string> all;
  for (const Term& term : terms) all.insert(term.loops.begin(), term.loops.end());
  return all;
}

std::optional<Index> Index::at_last(const std::string& variable) const {
  Index last{.constant = constant};
  for (const Term& term : terms) {
    if (term.text == variable) {
      last.constant += term.factor * (term.count - 1);
    } else if (term.loops.contains(variable)) {
      return std::nullopt;
    } else {
      last.terms.push_back(term);
    }
  }
  return last;
}

std::string Index::text() const {
  Strings parts;
  for (const Term& term : terms)
    parts.push_back(term.factor == 1 ? term.text : fmt::format("{} * {}", term.text, term.factor));
  if (constant > 0 || parts.empty()) parts.push_back(std::to_string(constant));
  return join(parts, " + ") + (constant < 0 && !terms.empty() ? fmt::format(" - {}", -constant) : "");
}

}  // namespace crossgate
