// A kernel's failures are grouped by their symptom and the pass to blame. A chain of frames is shrunk to the constructs
// that it cannot fail without, and a later one has the same cause if it still fails with only those left in it.
#include "harness/triage/campaign.h"

#include <fmt/core.h>

#include <utility>

#include "harness/triage/blame.h"
#include "harness/triage/reduction.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

/// Generated programs take milliseconds.
constexpr const char* kUsualTimeout = "10";

/// A wrong call shows as a wrong value, a crash or a lost register by chance, so those count as one.
std::string stage_of(const CellResult& cell) {
  if (cell.failures.empty()) return {};
  const Symptom symptom(cell);
  const bool builds = symptom.lead != FailureKind::compile && symptom.lead != FailureKind::link;
  return builds ? "wrong code" : fmt::format("{}: {}", name_of(symptom.lead), symptom.words);
}

Draft draft_like(const Draft& model, const Frames& frames) {
  return model.with_text(Draft::of_text(model.name, frames.text(), {}).text);
}

/// These programs take milliseconds, so one that takes seconds is not waited for, unless that is the failure.
bool fails_alike(Draft draft, const Place& place, const CellResult& failed, Session& session) {
  draft.directives.push_back({"timeout", "2", {"--timeout"}});
  const CellResult cell = draft.run({place}, session)[0];
  return stage_of(cell) == stage_of(failed) &&
         (!cell.kinds().contains(FailureKind::timeout) || failed.kinds().contains(FailureKind::timeout));
}

bool is_refusal(const CellResult& cell) { return !cell.failures.empty() && is_open_refusal(cell.failures[0].message); }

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

}  // namespace

Campaign::Trial Campaign::attempt(Specimen specimen, Session& session) const {
  Draft draft = Draft::of_text(specimen.name, specimen.text, options_);
  draft.defaults = {{"timeout", kUsualTimeout, {"--timeout"}}};
  // Faults and closure strategies are our backend's, and a chain of frames does not go through it.
  if (specimen.frames)
    std::erase_if(draft.directives, [](const Directive& d) { return d.name == "fault" || d.name == "closures"; });
  Trial trial{std::move(specimen), draft, draft.run(places_, session)};
  for (std::size_t i = 0; i < trial.cells.size(); ++i) {
    if (!trial.cells[i].failures.empty() && !is_refusal(trial.cells[i])) trial.unexplained.push_back(i);
  }
  explain(trial, session);
  return trial;
}

void Campaign::explain(Trial& trial, Session& session) const {
  if (!trial.specimen.frames || trial.unexplained.empty()) return;
  const Frames& frames = *trial.specimen.frames;
  const std::set<std::string> traits = frames.traits();
  for (std::size_t index = std::exchange(trial.causes_tried, causes.size()); index < causes.size(); ++index) {
    const Cause& cause = causes[index];
    if (cause.reduced.is_kernel() || !std::ranges::includes(traits, cause.traits)) continue;
    const Draft bare = draft_like(trial.draft, frames.with_only(cause.traits));
    // One run speaks for all of a target's cells in which the cause is known to show.
    std::map<const Target*, bool> shows;
    std::erase_if(trial.unexplained, [&](std::size_t cell) {
      const std::string stage = stage_of(cause.cells[cell]);
      if (stage.empty() || stage != stage_of(trial.cells[cell])) return false;
      const auto [known, is_new] = shows.try_emplace(places_[cell].target);
      if (is_new) known->second = fails_alike(bare, places_[cell], trial.cells[cell], session);
      if (known->second) trial.explained_by.insert(index);
      return known->second;
    });
  }
}

Cause Campaign::reduce_frames(const Trial& trial, std::size_t cell, Session& session) const {
  const std::string stage = stage_of(trial.cells[cell]);
  Frames best = trial.specimen.frames.value();
  std::set<std::string> tried;
  for (bool changed = true; changed;) {
    changed = false;
    std::vector<Frames> steps = best.smaller();
    for (std::size_t next = 0; next < steps.size() && Reduction::Clock::now() < deadline;) {
      const Draft draft = draft_like(trial.draft, steps[next]);
      if (!tried.insert(fingerprint(draft.text)).second ||
          !fails_alike(draft, places_[cell], trial.cells[cell], session)) {
        ++next;
        continue;
      }
      best = Frames(steps[next]);
      steps = best.smaller();
      changed = true;
    }
  }
  const std::set<std::string> traits = best.traits();
  Strings named(traits.begin(), traits.end());
  if (traits.contains("musttail")) std::erase(named, "tail");
  if (Reduction::Clock::now() >= deadline) named.emplace_back("not all of which may matter, since time ran out");
  const Draft reduced = draft_like(trial.draft, best);
  return {.title = fmt::format("{} with {}", stage, traits.empty() ? "plain calls" : join(named, ", ")),
          .origin = trial.specimen.name,
          .reduced = reduced,
          .cells = reduced.run(places_, session),
          .traits = traits};
}

void Campaign::sort_kernel(Trial& trial, Session& session) {
  const std::size_t cell = trial.unexplained[0];
  const Symptom symptom(trial.cells[cell]);
  Strings targets;
  std::erase_if(trial.unexplained, [&](std::size_t other) {
    if (Symptom(trial.cells[other]).lead != symptom.lead) return false;
    if (!has(targets, trial.cells[other].target)) targets.push_back(trial.cells[other].target);
    return true;
  });
  std::string title = std::string(name_of(symptom.lead)) + (symptom.words.empty() ? "" : ": " + symptom.words);
  if (targets.size() == 1) title += " on " + targets[0];
  trial.draft.load(session, [&](const Case& source) {
    const Blame blamed = blame({source, places_[cell]}, symptom, session);
    if (blamed.needs_no_pass) title += ", with no optional pass";
    if (!blamed.pass.empty()) title += fmt::format(", from {} in {}", blamed.pass, blamed.tool());
  });
  const auto known = std::ranges::find(causes, title, &Cause::title);
  trial.explained_by.insert(known - causes.begin());
  if (known != causes.end()) return;
  Reduction reduction(session, trial.draft, places_[cell], {}, {}, {deadline});
  reduce_text(reduction);
  causes.push_back({title, trial.specimen.name, reduction.best(), reduction.best().run(places_, session)});
}

void Campaign::record(Trial trial, Session& session) {
  // Causes may have been found since it was attempted.
  explain(trial, session);
  while (!trial.unexplained.empty()) {
    // The first finding is always made, so that a short campaign still leaves a case.
    if (!causes.empty() && Reduction::Clock::now() >= deadline) {
      unsorted.push_back(trial.specimen.name);
      break;
    }
    if (!trial.specimen.frames) {
      sort_kernel(trial, session);
      continue;
    }
    const std::size_t cell = trial.unexplained[0];
    Cause found = reduce_frames(trial, cell, session);
    const auto same = std::ranges::find_if(causes, [&](const Cause& cause) {
      return cause.title == found.title && stage_of(cause.cells[cell]) == stage_of(trial.cells[cell]);
    });
    trial.explained_by.insert(same - causes.begin());
    std::erase_if(trial.unexplained, [&](std::size_t other) {
      return other == cell || stage_of(found.cells[other]) == stage_of(trial.cells[other]);
    });
    if (same == causes.end()) causes.push_back(std::move(found));
  }
  for (const std::size_t index : trial.explained_by) causes[index].programs.insert(trial.specimen.name);
  ++programs;
  for (const CellResult& cell : trial.cells) {
    if (cell.status == Status::error) errors.emplace(cell.reason, cell.name + "  " + cell.place());
    ++(is_refusal(cell) ? refusals[cell.target + ": " + Symptom(cell).words] : cell_counts[cell.status]);
  }
}

std::map<std::string, FailureKinds> Cause::where() const {
  std::vector<const CellResult*> all;
  for (const CellResult& cell : cells) all.push_back(&cell);
  std::map<std::string, FailureKinds> found;
  describe_places(all, 0, "", found);
  return found;
}

Draft Cause::regression_case() const {
  Draft draft = reduced;
  // The campaign's short timeout would only make the case flaky, unless running out of it is the failure.
  if (std::ranges::any_of(cells, [](const CellResult& cell) { return cell.kinds().contains(FailureKind::timeout); }))
    draft.directives.insert(draft.directives.begin(), draft.defaults.begin(), draft.defaults.end());
  for (const auto& [conditions, kinds] : where()) {
    draft.directives.push_back(parse_directive(
        fmt::format("on {}: xfail {} found by fuzzing, and not yet reported", conditions, name_of(kinds)), {}, 1, {}));
  }
  return draft;
}

}  // namespace crossgate
