#include "harness/cases/axes.h"

#include <fmt/core.h>

#include <climits>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

const Strings kLinkModes{"program", "shared", "jitlink", "rtdyld"};

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
  if (!has(values, value)) values.push_back(value);
}

template <class Value>
std::vector<Place> with_each(Place place, Value Place::* member, const std::vector<Value>& values) {
  std::vector<Place> places;
  for (const Value& value : values) {
    place.*member = value;
    add_once(places, place);
  }
  return places;
}

/// "19", "15-19" or "22-", as its first and last major version.
std::optional<std::pair<int, int>> version_range(std::string_view text) {
  const auto dash = text.find('-');
  const auto first = parse_number<int>(text.substr(0, dash));
  if (!first) return std::nullopt;
  if (dash == std::string_view::npos) return std::pair{*first, *first};
  const auto last = dash + 1 == text.size() ? INT_MAX : parse_number<int>(text.substr(dash + 1));
  return last && *last >= *first ? std::optional(std::pair{*first, *last}) : std::nullopt;
}

bool names_llvm(const Place& place, const std::string& item) {
  const auto range = version_range(item);
  return item == place.llvm->spelling ||
         (range && place.llvm->major >= range->first && place.llvm->major <= range->second);
}

std::vector<Place> vary_pipeline(Catalogue& /*catalogue*/, const Strings& names, const Place& base) {
  std::vector<Pipeline> pipelines;
  for (const auto& name : names.empty() ? Strings{"O0", "O2", "opt-O2"} : names)
    pipelines.push_back(Pipeline::named(name).value());
  return with_each(base, &Place::pipeline, pipelines);
}

std::vector<Place> vary_link_mode(Catalogue& /*catalogue*/, const Strings& names, const Place& base) {
  std::vector<std::optional<LinkMode>> modes;
  for (const auto& name : names)
    modes.emplace_back(static_cast<LinkMode>(std::ranges::find(kLinkModes, name) - kLinkModes.begin()));
  return names.empty() ? std::vector{base} : with_each(base, &Place::link_mode, modes);
}

Strings pipeline_names() {
  Strings names;
  for (const Pipeline& pipeline : Pipeline::all()) names.push_back(pipeline.name());
  return names;
}

std::string pipeline_of(const Place& place) { return place.pipeline.name(); }
std::string link_mode_of(const Place& place) { return place.link_mode ? name_of(*place.link_mode) : ""; }

std::string spell_llvm(const Place& place) {
  if (place.oldest_llvm != nullptr) return place.oldest_llvm->spelling + "," + place.llvm->spelling;
  return place.llvm->linked ? "" : place.llvm->spelling;
}

using Item = const std::string&;

}  // namespace

const AxisRule& rule_of(std::size_t axis) {
  static const std::array<AxisRule, kAxisCount> rules{{
      {.help = "Targets by name or triple, or 'all' (default: x86_64,aarch64,ppc64le)",
       .vary = [](Catalogue& c, const Strings& names,
                  const Place& p) { return with_each(p, &Place::target, c.targets(names)); },
       .recorded = [](const Place& p) { return p.target->name; },
       .spelled = [](const Place& p) { return p.target->name; },
       .matches = [](const Place& p,
                     Item item) { return item == p.target->name || item == p.target->base || p.target->matches(item); },
       .is_known = [](const std::vector<Target>& targets, Item item) { return find_target(targets, item) != nullptr; }},
      {.help = "Major versions, or folders that hold llc and opt (default: the linked LLVM)",
       .vary = [](Catalogue& c, const Strings& names,
                  const Place& p) { return with_each(p, &Place::llvm, c.llvms(names)); },
       .recorded = [](const Place& p) { return p.llvm->version; },
       .spelled = spell_llvm,
       .matches = names_llvm,
       .is_known = [](const std::vector<Target>&, Item item) { return version_range(item).has_value(); }},
      {.help = "O0..O3 for llc alone, opt-O0..opt-O3, opt-Os or opt-Oz for opt and then llc (default: O0,O2,opt-O2)",
       .values = pipeline_names(),
       .vary = vary_pipeline,
       .recorded = pipeline_of,
       .spelled = pipeline_of,
       .matches = [](const Place& p, Item item) { return item == pipeline_of(p); }},
      {.help = "program, shared, jitlink or rtdyld (default: shared for a packed module, and program for all else)",
       .values = kLinkModes,
       .vary = vary_link_mode,
       .recorded = link_mode_of,
       .spelled = link_mode_of,
       .matches = [](const Place& p, Item item) { return item == link_mode_of(p); }},
  }};
  return rules.at(axis);
}

std::string name_of(LinkMode mode) { return kLinkModes.at(static_cast<std::size_t>(mode)); }

std::vector<const Target*> Catalogue::targets(const Strings& names) const {
  std::vector<const Target*> chosen;
  for (const Target& target : targets_) {
    if (has(names, "all") || (names.empty() && target.is_default)) chosen.push_back(&target);
  }
  for (const auto& name : names) {
    const Target* target = find_target(targets_, name);
    if (target == nullptr && name != "all")
      throw InputError("unknown target '" + name + "'; 'crossgate doctor' lists them");
    if (target != nullptr) add_once(chosen, target);
  }
  return chosen;
}

std::vector<const Llvm*> Catalogue::llvms(const Strings& spellings) {
  std::vector<const Llvm*> chosen;
  for (const auto& spelling : spellings.empty() ? Strings{linked_llvm().spelling} : spellings) {
    auto known = std::ranges::find(llvms_, spelling, &Llvm::spelling);
    if (known == llvms_.end()) {
      Llvm found = find_llvm(spelling);
      const auto twins = std::ranges::count(llvms_, found.major, &Llvm::major);
      if (twins > 0) found.version += fmt::format("+{}", twins + 1);
      llvms_.push_back(std::move(found));
      known = std::prev(llvms_.end());
    }
    add_once<const Llvm*>(chosen, &*known);
  }
  return chosen;
}

std::vector<Place> Catalogue::places(const AxisChoices& choices) {
  std::vector<Place> places(1);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    std::vector<Place> varied;
    for (const Place& place : places) append(varied, rule_of(axis).vary(*this, choices[axis], place));
    places = std::move(varied);
  }
  return places;
}

}  // namespace crossgate
