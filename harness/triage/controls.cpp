#include "harness/triage/controls.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "harness/cell/scheduler.h"
#include "harness/cell/witness.h"
#include "harness/triage/failure_signature.h"
#include "harness/triage/history.h"

namespace crossgate {
namespace {

/// Each is a list of alternatives, of which the first that passes is taken.
std::vector<std::vector<Control>> candidates(const Draft& draft, const Place& failing,
                                             const std::vector<Cell>& selected, Session& session) {
  using Way = Control::Way;
  const auto pipelines_at = [&](const Place& place) { return rule_of(kOptAxis).vary(session.catalogue, {}, place); };
  const bool has_options = draft.without(SettingInfo::tunes_codegen).directives.size() < draft.directives.size();
  std::vector<std::vector<Control>> all;
  std::set<Place> taken;
  const auto add = [&](const std::vector<Place>& places) {
    if (!taken.insert(places[0]).second) return;
    std::vector<Control>& alternatives = all.emplace_back();
    for (const Place& place : places) {
      if (place != failing) alternatives.push_back({place});
      if (has_options) alternatives.push_back({place, Way::usual_options});
    }
  };
  // The quickest come first.
  if (is_jit(failing.link_mode)) add({{failing.target, failing.llvm, failing.pipeline, {}, failing.oldest_llvm}});
  for (const Place& place : pipelines_at(failing)) add({place});
  add(rule_of(kOptAxis).vary(session.catalogue, {"opt-O0"}, failing));
  for (const Cell& cell : selected) add({cell.place});
  for (const Place& other : rule_of(kTargetAxis).vary(session.catalogue, {"all"}, failing)) {
    std::vector<Place> places = pipelines_at(other);
    for (const Place& place : other.target->is_default ? places : std::vector<Place>()) add({place});
    places.insert(places.begin(), other);
    if (draft.is_ir()) add(places);
  }
  for (const Llvm* llvm : draft.is_ir() ? llvms_to_try(selected, session) : std::vector<const Llvm*>()) {
    const Place same = with_llvm(failing, llvm);
    std::vector<Place> places{same};
    for (const Place& other : rule_of(kTargetAxis).vary(session.catalogue, {}, same))
      append(places, pipelines_at(other));
    append(places, pipelines_at(same));
    if (llvm != failing.llvm) add(places);
  }
  if (has_front_end(draft.name)) all.push_back({{failing, Way::by_gcc}});
  return all;
}

}  // namespace

std::string Control::name() const {
  if (way == Way::by_gcc) return "gcc's build for " + place.target->name;
  return fmt::format("{} {} {}{}{}", place.target->name, place.llvm->version, place.pipeline.name(),
                     is_jit(place.link_mode) ? " " + name_of(place.link_mode.value()) : "",
                     way == Way::usual_options ? " with no options" : "");
}

bool Control::passes(const Draft& draft, Session& session, const TraceOptions& options) const try {
  const Draft changed = way == Way::usual_options ? draft.without(SettingInfo::tunes_codegen) : draft;
  bool is_passed = false;
  changed.load(session, [&](Case source) {
    if (way == Way::by_gcc) source.directives.push_back(gcc_as_compiler(source, *place.target, session));
    if (source.bound_to != nullptr && source.bound_to->triple != place.target->triple) return;
    is_passed = is_clean(run_cell({source, place}, session, options));
  });
  return is_passed;
} catch (const InputError&) {
  return false;
}

std::vector<Control> find_controls(const Draft& draft, const Place& failing, const std::vector<Cell>& selected,
                                   Session& session, int jobs) {
  const auto all = candidates(draft, failing, selected, session);
  std::vector<const Control*> chosen(all.size());
  const auto choose = [&](std::size_t i) {
    const auto found = std::ranges::find_if(
        all[i], [&](const Control& control) { return control.passes(draft, session, {Policy::trial()}); });
    if (found != all[i].end()) chosen[i] = &*found;
  };
  if (!for_each_index(all.size(), jobs, choose)) throw Interrupted();
  std::vector<Control> controls;
  for (const Control* control : chosen) {
    if (control != nullptr) controls.push_back(*control);
  }
  return controls;
}

}  // namespace crossgate
