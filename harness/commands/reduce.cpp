#include <fmt/core.h>

#include "harness/cell/trace.h"
#include "harness/commands/console.h"
#include "harness/commands/triage.h"
#include "harness/triage/reduction.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

/// Cells that could vouch for the case: those selected, the usual ones, and then other installed LLVMs.
std::vector<Place> candidates(Triage& triage, const Place& failing) {
  Catalogue& catalogue = triage.session.catalogue;
  std::vector<Place> places;
  for (std::size_t i = 0; i < triage.report.cells.size(); ++i) {
    if (is_clean(triage.report.cells[i])) places.push_back(triage.selection.cells[i].place);
  }
  Place optimised = failing;
  optimised.pipeline = {true, 2};
  Strings versions;
  for (const int major : installed_llvm_versions()) versions.insert(versions.begin(), std::to_string(major));
  append(places, rule_of(kOptAxis).vary(catalogue, {}, failing));
  append(places, rule_of(kTargetAxis).vary(catalogue, {}, optimised));
  append(places, rule_of(kLlvmAxis).vary(catalogue, versions, failing));
  return places;
}

/// Every selected cell that passes has to keep passing. Others are added so that the case is vouched for, if it can
/// be, both on its own target and on another.
std::vector<Place> find_controls(Triage& triage, const Draft& draft, const Place& failing, Session& session) {
  const auto selected = std::ranges::count_if(triage.report.cells, is_clean);
  const std::vector<Place> places = candidates(triage, failing);
  std::vector<Place> controls;
  draft.load(session, [&](const Case& source) {
    for (const Place& place : places) {
      const auto is_like = [&](const Place& other) {
        return (other.target == failing.target) == (place.target == failing.target);
      };
      const bool wanted = &place - places.data() < selected ||
                          (place.llvm == failing.llvm ? std::ranges::none_of(controls, is_like) : controls.empty());
      const bool can_run = source.bound_to == nullptr || place.target == failing.target;
      if (wanted && can_run && is_clean(run_cell({source, place}, session))) controls.push_back(place);
    }
  });
  return controls;
}

std::size_t lines_in(const std::string& text) { return split(text, "\n").size(); }

}  // namespace

ExitCode reduce_command(const Options& options) {
  Triage triage(options);
  const Cell& cell = triage.selection.cells[triage.choose()];
  Session& session = triage.session;
  const Draft draft = Draft::of_cell(cell, session);
  const fs::path name = draft.name;
  const fs::path file = options.output.empty()
                            ? fs::path(options.out) / (name.stem().string() + ".reduced" + name.extension().string())
                            : fs::path(options.output);
  if (file.extension() != name.extension())
    throw InputError({file}, "the reduced case's name must end in " + name.extension().string());
  if (fs::exists(file) && fs::equivalent(file, cell.source->path)) throw InputError({file}, "that is the case itself");

  const std::vector<Place> controls = find_controls(triage, draft, cell.place, session);
  Strings names;
  for (const Place& place : controls)
    names.push_back(fmt::format("{} {} {}", place.target->name, place.llvm->version, place.pipeline.name()));
  print(names.empty() ? "No cell passes, so none can vouch that the reduced case is still a correct program.\n"
                      : "These must keep passing: " + join(names, ", ") + "\n");

  Reduction reduction(session, draft, cell.place, controls);
  if (options.seconds > 0) reduction.deadline = Reduction::Clock::now() + std::chrono::seconds(options.seconds);
  const auto save = [&] {
    reduction.best().save(file, {"Reduced from " + cell.source->path.filename().string() + "."});
  };
  save();
  std::string ending;
  try {
    const ProgressLine progress;
    reduction.on_try = [&](int tries, bool is_better) {
      if (is_better) save();
      progress.show(
          fmt::format("{} lines, from {}; {} tries", lines_in(reduction.best().text), lines_in(draft.text), tries));
    };
    reduction.run();
    if (!reduction.has_time()) ending = ", when the time ran out";
  } catch (const Interrupted&) {
    ending = ", when it was interrupted";
  }
  Case saved{.shown = file};
  saved.bound_to = cell.source->bound_to;
  Place place = cell.place;
  if (cell.result.link_mode_is_default) place.link_mode.reset();
  print(
      printable(fmt::format("Reduced from {} lines to {}{}: {}\n  rerun: {}\n", lines_in(draft.text),
                            lines_in(reduction.best().text), ending, file.string(), Cell(saved, place).result.rerun)));
  return kAsExpected;
}

}  // namespace crossgate
