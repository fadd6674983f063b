#include "harness/triage/cause.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

/// In a `shape` directive it stands for the words of a crash, which differ from one LLVM to the next.
constexpr const char* kAnyBuildFailure = "build";

/// Values of one axis that have the same failures under them are named together. An axis on which all do is left out.
void describe_places(const std::vector<const CellResult*>& cells, std::size_t axis, const std::string& lead,
                     std::map<std::string, FailureKinds>& found) {
  if (axis == kAxisCount) {
    if (!cells[0]->failures.empty()) found[std::string(trim(lead))] = cells[0]->kinds();
    return;
  }
  if (std::ranges::all_of(cells, [&](const CellResult* cell) { return cell->key().axes[axis].empty(); }))
    return describe_places(cells, axis + 1, lead, found);
  std::map<std::string, std::vector<const CellResult*>> by_value;
  for (const CellResult* cell : cells)
    by_value[axis == kLlvmAxis ? major_version(cell->llvm) : cell->*kAxes[axis].value].push_back(cell);
  std::map<std::vector<FailureKinds>, Strings> alike;
  for (const auto& [value, group] : by_value) {
    std::vector<FailureKinds> pattern;
    for (const CellResult* cell : group) pattern.push_back(cell->kinds());
    alike[pattern].push_back(value.substr(0, value.find('+')));
  }
  for (const auto& [pattern, values] : alike) {
    const bool is_whole = alike.size() == 1 && axis != kTargetAxis && values.size() > 1;
    describe_places(by_value.lower_bound(values[0])->second, axis + 1,
                    is_whole ? lead : fmt::format("{} {}={}", lead, kAxes[axis].setting, join(values, ",")), found);
  }
}

/// "and, fshl (odd, vector)"
std::string describe(const Traits& shape) {
  std::map<std::string, Strings> qualities;
  for (const auto& trait : shape) {
    const auto slash = trait.find('/');
    Strings& own = qualities[trait.substr(0, slash)];
    if (slash != std::string::npos) own.push_back(trait.substr(slash + 1));
  }
  Strings parts;
  for (const auto& [name, own] : qualities) parts.push_back(own.empty() ? name : name + " (" + join(own, ", ") + ")");
  return join(parts, ", ");
}

}  // namespace

Cause Cause::known_from(const Case& source, const std::vector<Place>& places) {
  Cause cause;
  cause.known_as = source.shown;
  cause.signature.kind = SampleSignature::Kind::build;
  for (const Directive& directive : source.directives) {
    Settings settings;
    settings.apply(directive);
    for (const auto& [words, traits] : settings.shapes) {
      if (words != kAnyBuildFailure) cause.signature = {SampleSignature::Kind::run, words};
      cause.shapes.emplace_back(traits.begin(), traits.end());
    }
    const bool names_places = settings.xfail || (!settings.shapes.empty() && !directive.conditions.empty());
    for (const Place& place : names_places ? places : std::vector<Place>()) {
      if (directive.applies(place)) cause.recorded_on.insert(place.target);
    }
  }
  cause.draft = Draft::of_case(source);
  // Wrong code costs little to run into, so it is steered round only once a sample has shown that it is still there.
  if (cause.signature.kind != SampleSignature::Kind::run) cause.targets = cause.recorded_on;
  // For a finding, each site brings its own variant.
  if (!cause.shapes.empty()) cause.draft = cause.draft.without(SettingInfo::tunes_codegen);
  return cause;
}

const SampleSignature& Cause::signature_at(const Site& site, Session& session) const {
  return signatures_->get(site, [&] {
    // If a known case fails on a target where it never did, that is news.
    return is_known() && !recorded_on.contains(site.place.target) ? SampleSignature()
                                                                  : screened_signature(draft, site, session);
  });
}

bool Cause::shows(const SampleSignature& other, const Site& site, Session& session) const {
  if ((other.kind == SampleSignature::Kind::run) != (signature.kind == SampleSignature::Kind::run)) return false;
  return other.kind == SampleSignature::Kind::run ? other == signature && shows_at(site, session)
                                                  : signature_at(site, session) == other;
}

bool Cause::shows_at(const Site& site, Session& session) const {
  const SampleSignature& seen = signature_at(site, session);
  // Run in full, what was set aside for the emulator's sake gives no verdict.
  return seen.kind == signature.kind || (seen.kind == SampleSignature::Kind::error && !set_aside.empty());
}

bool Cause::fits(const Traits& traits) const {
  const auto is_within = [&](const Traits& shape) { return !shape.empty() && std::ranges::includes(traits, shape); };
  return std::ranges::any_of(shapes, is_within) || std::ranges::any_of(near_shapes, is_within);
}

std::string Cause::title() const {
  return fmt::format("{}{} {}{}", signature.words,
                     signature.words == kWrongCode || !contains(signature.words, " ") ? " with" : ", given",
                     describe(shapes.at(0)), is_minimal ? "" : ", not all of which may matter, since time ran out");
}

std::map<std::string, FailureKinds> Cause::where() const {
  std::vector<const CellResult*> all;
  for (const CellResult& cell : cells) all.push_back(&cell);
  std::map<std::string, FailureKinds> found;
  describe_places(all, 0, "", found);
  return found;
}

Draft Cause::regression_case() const {
  Draft saved = at_site(draft, reduced.value().site);
  const auto add = [&](const std::string& text) { saved.directives.push_back(parse_directive(text, {}, 1, {})); };
  // The campaign's short timeout would only make the case flaky, unless running out of it is the failure.
  const auto timed_out = [](const CellResult& cell) { return cell.kinds().contains(FailureKind::timeout); };
  if (std::ranges::any_of(cells, timed_out) && std::ranges::count(saved.directives, "timeout", &Directive::name) == 0)
    append(saved.directives, saved.defaults);
  const auto add_axis = [&](AxisIndex axis) {
    Strings values;
    for (const CellResult& cell : cells) {
      if (!has(values, cell.*kAxes[axis].value)) values.push_back(cell.*kAxes[axis].value);
    }
    add(fmt::format("{} {}", kAxes[axis].setting, join(values, ",")));
  };
  if (leaves_out_targets) add_axis(kTargetAxis);
  if (!std::ranges::all_of(cells, &CellResult::link_mode_is_default)) add_axis(kLinkModeAxis);
  if (const int oldest = reduced->sample->oldest_llvm(); oldest > 0)
    add(fmt::format("on llvm=0-{}: skip it needs LLVM {}", oldest - 1, oldest));
  // It may have been met on more targets than its case is for, as with another target's variant.
  Strings seen_on;
  for (const Target* target : targets) seen_on.push_back(target->name);
  for (const Traits& shape : shapes) {
    add(fmt::format("on target={}: shape {}: {}", join(seen_on, ","),
                    signature.kind == SampleSignature::Kind::run ? signature.words : kAnyBuildFailure,
                    join(Strings(shape.begin(), shape.end()), ", ")));
  }
  for (const auto& [conditions, kinds] : where())
    add(fmt::format("on {}: xfail {} found by fuzzing, and not yet reported", conditions, name_of(kinds)));
  return saved;
}

}  // namespace crossgate
