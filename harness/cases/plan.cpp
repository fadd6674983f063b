#include "harness/cases/plan.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

using Targets = std::vector<const Target*>;

bool is_variant_of(const Target& target, const Target& other) {
  return &target == &other || target.base == other.name || target.triple == other.triple;
}

Settings settings_at(const Case& source, const Place& place) {
  Settings settings;
  if (place.link_mode == LinkMode::rtdyld) settings.codegen.llc_arguments = place.target->rtdyld_llc_arguments;
  for (const Directive& directive : source.directives) {
    if (directive.applies(place)) settings.apply(directive);
  }
  return settings;
}

/// TVM loads a packed module as a shared object.
LinkMode default_link_mode(const Case& source, Place place) {
  if (source.form == Case::Form::kernel) return LinkMode::shared;
  place.link_mode.reset();
  const Settings settings = settings_at(source, place);
  const bool is_packed = settings.call ? settings.call->is_packed() : !settings.reference.empty();
  return is_packed ? LinkMode::shared : LinkMode::program;
}

/// An object is compiled already, so LLVM and its pipelines matter only to IR that it links.
bool compiles(const Case& source) {
  return source.form != Case::Form::object ||
         std::ranges::any_of(source.directives, [](const Directive& d) { return d.name == "link" && is_ir(d.value); });
}

std::string rerun_command(const Case& source, const Place& place) {
  Strings argv{"crossgate", "run", (source.shown.starts_with('-') ? "./" : "") + source.shown};
  for (const Directive& directive : source.directives) {
    if (!directive.is_option() || axis_named(directive.name)) continue;
    if (directive.value.starts_with('-')) {
      argv.push_back("--" + directive.name + "=" + directive.value);
      continue;
    }
    argv.push_back("--" + directive.name);
    if (!directive.value.empty()) argv.push_back(directive.value);
  }
  if (!place.target->file.empty()) append(argv, {"--target-file", place.target->file});
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    const std::string value =
        axis == kTargetAxis && source.bound_to == place.target ? "" : rule_of(axis).spelled(place);
    if (!value.empty()) append(argv, {std::string("--") + kAxes[axis].setting, value});
  }
  return shell_line(argv);
}

/// What a case's directives say of the axes.
struct Choices {
  explicit Choices(const Case& source) {
    Settings settings;
    for (const Directive& directive : source.directives) {
      if (!axis_named(directive.name)) continue;
      settings.apply(directive);
      if (directive.is_suite_wide) suite = settings.axes;
      if (!directive.is_option()) own = settings.axes;
      names_targets |= directive.is_option() && directive.name == "target";
    }
    all = settings.axes;
  }

  AxisChoices suite;
  AxisChoices own;  ///< the case's, over its suite's
  AxisChoices all;  ///< the command line's, over those
  bool names_targets = false;
};

/// Leaves out what the case lists and nothing asked for, and notes that in `unselected`.
Targets choose_targets(const Case& source, const Choices& choices, const Catalogue& catalogue, Strings& unselected) {
  Targets chosen = catalogue.targets(choices.all[kTargetAxis]);
  if (source.bound_to != nullptr) {
    // Where the file can run at all, the other targets are no part of its matrix.
    Targets fitting = choices.all[kTargetAxis].empty() ? Targets{source.bound_to} : chosen;
    std::erase_if(fitting, [&](const Target* target) { return !is_variant_of(*target, *source.bound_to); });
    if (!fitting.empty()) return fitting;
  }
  if (choices.names_targets) return chosen;
  const Targets defaults = catalogue.targets(choices.suite[kTargetAxis]);
  std::erase_if(chosen, [&](const Target* target) {
    const bool is_selected = target->is_default || has(defaults, target);
    if (!is_selected) unselected.push_back(target->name);
    return !is_selected;
  });
  // A case that is for none of them is still in the report, as skipped.
  return chosen.empty() ? defaults : chosen;
}

/// Why the case itself leaves this cell out, if it does.
std::string exclusion(const Cell& cell, const AxisChoices& own, const Targets& own_targets) {
  const Target* bound = cell.source->bound_to;
  const auto stands_for = [&](const Target* other) { return is_variant_of(*cell.place.target, *other); };
  if (bound != nullptr && !stands_for(bound))
    return "the file is for " + bound->name +
           (cell.source->form == Case::Form::ir ? ", and is not retargeted without --retarget" : "");
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) {
    const auto matches = [&](const std::string& item) { return rule_of(axis).matches(cell.place, item); };
    const bool is_listed =
        axis == kTargetAxis ? std::ranges::any_of(own_targets, stands_for) : std::ranges::any_of(own[axis], matches);
    if (!own[axis].empty() && !is_listed)
      return fmt::format("the case is only for {}{}", axis == kLlvmAxis ? "LLVM " : "", join(own[axis], ", "));
  }
  return {};
}

}  // namespace

Cell::Cell(const Case& source, const Place& place) : source(&source), place(place), result{source.name} {
  const LinkMode usual = default_link_mode(source, place);
  this->place.link_mode = place.link_mode.value_or(usual);
  for (std::size_t axis = 0; axis < kAxisCount; ++axis) result.*kAxes[axis].value = rule_of(axis).recorded(this->place);
  if (!compiles(source)) result.llvm = result.opt = "none";
  result.link_mode_is_default = this->place.link_mode == usual;
  result.rerun = rerun_command(source, place);
}

Settings Cell::settings() const { return settings_at(*source, place); }

CasePlan plan(const Case& source, Catalogue& catalogue) {
  CasePlan plan;
  const Choices choices(source);
  AxisChoices chosen = choices.all;
  chosen[kTargetAxis].clear();
  for (const Target* target : choose_targets(source, choices, catalogue, plan.unselected_targets))
    chosen[kTargetAxis].push_back(target->name);

  const Targets own_targets = catalogue.targets(choices.own[kTargetAxis]);
  std::set<CellKey> planned;
  const std::vector<const Llvm*> llvms = catalogue.llvms(chosen[kLlvmAxis]);
  const Llvm* oldest = std::ranges::min(llvms, {}, &Llvm::major);
  const bool has_own_compiler = std::ranges::count(source.directives, "compiler", &Directive::name) > 0;
  for (Place place : catalogue.places(chosen)) {
    if (source.form == Case::Form::source && !has_own_compiler && place.llvm != oldest) place.oldest_llvm = oldest;
    Cell cell(source, place);
    if (!planned.insert(cell.result.key()).second) continue;
    cell.result.reason = exclusion(cell, choices.own, own_targets);
    if (cell.is_decided()) cell.result.status = Status::skip;
    cell.result.bad_input = !source.problem.empty();
    if (cell.result.bad_input) cell.result.reason = source.problem;
    plan.cells.push_back(std::move(cell));
  }
  return plan;
}

}  // namespace crossgate
