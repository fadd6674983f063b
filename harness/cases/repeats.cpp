#include "harness/cases/repeats.h"

#include <fmt/core.h>

#include <ranges>

#include "harness/cases/settings.h"

namespace crossgate {
namespace {

/// What it sets, so that a second would replace it. Empty if a second would only add.
std::string subject_of(const Directive& directive) {
  const auto& [name, value] = std::tie(directive.name, directive.value);
  if (name == "max-calls") return name + " " + value.substr(0, value.rfind('='));
  if (name == "env") return name + " " + value.substr(0, value.find('='));
  if (const Strings words = split(value, " \t"); name == "callee" && words.size() > 1)
    return name + " " + words[0] + " " + words[1];
  const auto info = std::ranges::find(all_settings(), name, &SettingInfo::name);
  const bool adds = info == all_settings().end() || info->form == SettingInfo::Form::repeatable ||
                    has_trait(directive, SettingInfo::adds);
  return adds ? "" : name;
}

}  // namespace

std::vector<Directive> merge_repeats(const std::vector<Directive>& directives) {
  std::vector<Directive> merged;
  std::map<std::string, std::size_t> position_of;
  for (const Directive& directive : directives) {
    const std::string subject = subject_of(directive);
    const auto [known, is_new] = position_of.emplace(directive.conditions_text() + subject, merged.size());
    if (is_new || subject.empty()) {
      merged.push_back(directive);
      continue;
    }
    Directive& first = merged[known->second];
    if (first.value == directive.value) continue;
    if (!axis_named(subject) && subject != "features") {
      throw InputError(directive.origin,
                       fmt::format("{} is given twice: as '{}', and before as '{}'{}", directive.name, directive.value,
                                   first.value, first.is_option() ? "" : " at " + first.origin.text()));
    }
    first.value += "," + directive.value;
  }
  // What adds keeps its order, which matters to a tool's arguments.
  std::ranges::stable_partition(merged,
                                [](const Directive& d) { return d.conditions.empty() || subject_of(d).empty(); });
  return merged;
}

std::vector<Directive> without_overridden(const std::vector<Directive>& directives) {
  std::vector<Directive> kept;
  std::set<std::string> set_later;
  for (const Directive& directive : std::views::reverse(directives)) {
    const std::string subject = subject_of(directive);
    if (subject.empty() ||
        (!set_later.contains(subject) && set_later.insert(directive.conditions_text() + subject).second))
      kept.push_back(directive);
  }
  return {kept.rbegin(), kept.rend()};
}

}  // namespace crossgate
