#include "harness/cases/directive.h"

namespace crossgate {
namespace {

Condition parse_condition(const std::string& word, const Origin& origin) {
  const auto equals = std::min(word.find('='), word.size());
  std::string name = word.substr(0, equals);
  const bool negated = name.ends_with('!');
  if (negated) name.pop_back();
  const auto axis = axis_named(name);
  const Strings values = split(word.substr(std::min(equals + 1, word.size())), ",");
  if (!axis || values.empty())
    throw InputError(origin,
                     "'" + word + "' is no condition; write target=A,B, llvm=15-19, opt!=O0 or link-mode=shared");
  return {*axis, values, negated};
}

}  // namespace

bool Directive::applies(const Place& place) const {
  return std::ranges::all_of(conditions, [&](const Condition& condition) {
    const auto matches = [&](const std::string& item) { return rule_of(condition.axis).matches(place, item); };
    return condition.negated != std::ranges::any_of(condition.values, matches);
  });
}

std::string Directive::conditions_text() const {
  std::string lead;
  for (const auto& [axis, values, negated] : conditions)
    lead += std::string(" ") + kAxes[axis].setting + (negated ? "!=" : "=") + join(values, ",");
  return lead.empty() ? "" : "on" + lead + ": ";
}

std::string Directive::text() const { return conditions_text() + name + (value.empty() ? "" : " ") + value; }

void Directive::check_conditions(const std::vector<Target>& targets) const {
  for (const auto& [axis, values, negated] : conditions) {
    const AxisRule& rule = rule_of(axis);
    for (const auto& item : values) {
      if (rule.is_known != nullptr ? !rule.is_known(targets, item) : !has(rule.values, item))
        throw InputError(origin, std::string("unknown ") + kAxes[axis].setting + " '" + item + "'");
    }
  }
}

Directive parse_directive(std::string_view text, const Origin& origin, int column, const fs::path& directory) {
  Directive directive{.origin = origin, .directory = directory};
  std::string_view rest = trim(text);
  const auto take_word = [&] {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    rest = trim(rest.substr(word.size()));
    return word;
  };
  directive.name = take_word();
  if (directive.name == "on") {
    const auto colon = rest.find(':');
    const Strings words = split(rest.substr(0, colon), " \t");
    if (colon == std::string_view::npos || words.empty())
      throw InputError(origin, "expected 'on CONDITION...: DIRECTIVE'");
    for (const auto& word : words) directive.conditions.push_back(parse_condition(word, origin));
    rest = trim(rest.substr(colon + 1));
    directive.name = take_word();
  }
  directive.value = rest;
  directive.column = column + (rest.empty() ? 0 : static_cast<int>(rest.data() - text.data()));
  return directive;
}

}  // namespace crossgate
