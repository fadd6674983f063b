#include "harness/cases/plan.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
  if (!has(values, value)) values.push_back(value);
}

bool is_variant_of(const Target& target, const Target& other) {
  return &target == &other || target.base == other.name || target.triple == other.triple;
}

std::string rerun_command(const Cell& cell) {
  Strings words{"crossgate", "run", (cell.source->shown.starts_with('-') ? "./" : "") + cell.source->shown};
  for (const Directive& directive : cell.source->directives) {
    if (!is_option(directive) || has(Strings{"target", "opt", "llvm"}, directive.name)) continue;
    if (directive.value.starts_with('-')) {
      words.push_back("--" + directive.name + "=" + directive.value);
      continue;
    }
    words.push_back("--" + directive.name);
    if (!directive.value.empty()) words.push_back(directive.value);
  }
  if (!cell.target->file.empty()) append(words, {"--target-file", cell.target->file});
  if (cell.source->bound_to != cell.target) append(words, {"--target", cell.target->name});
  if (!cell.llvm->linked) append(words, {"--llvm", cell.llvm->spelling});
  append(words, {"--opt", cell.pipeline.name()});
  return shell_line(words);
}

/// Why the case itself leaves this cell out, if it does.
std::string exclusion(const Cell& cell, const Settings& own, const std::vector<const Target*>& own_targets) {
  const Target* bound = cell.source->bound_to;
  const auto stands_for = [&](const Target* other) { return is_variant_of(*cell.target, *other); };
  if (bound != nullptr && !stands_for(bound)) return "the file is for " + bound->name + ", and is never retargeted";
  if (!own.targets.empty() && std::ranges::none_of(own_targets, stands_for))
    return "the case is only for " + join(own.targets, ", ");
  if (!own.pipelines.empty() && !has(own.pipelines, cell.pipeline.name()))
    return "the case is only for " + join(own.pipelines, ", ");
  if (!own.llvms.empty() && !has(own.llvms, cell.llvm->spelling) && !has(own.llvms, std::to_string(cell.llvm->major))) {
    return "the case is only for LLVM " + join(own.llvms, ", ");
  }
  return {};
}

}  // namespace

Cell Place::cell_of(const Case& source) const {
  Cell cell{&source, target, llvm, pipeline, {source.name, target->name, llvm->version, pipeline.name()}};
  cell.result.rerun = rerun_command(cell);
  return cell;
}

Settings Cell::settings() const {
  Settings settings;
  for (const Directive& directive : source->directives) {
    if (directive.applies(*target, *llvm, pipeline)) settings.apply(directive);
  }
  return settings;
}

CompileConfig Cell::config(const Settings& settings) const {
  return {llvm, target, pipeline, settings.codegen, settings.limits};
}

std::vector<const Target*> Axes::targets(const Strings& names) const {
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

std::vector<const Llvm*> Axes::llvms(const Strings& spellings) {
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

std::vector<Pipeline> Axes::pipelines(const Strings& names) {
  std::vector<Pipeline> chosen;
  for (const auto& name : names.empty() ? Strings{"O0", "O2", "opt-O2"} : names)
    add_once(chosen, Pipeline::named(name).value_or(Pipeline()));
  return chosen;
}

std::vector<Cell> Axes::plan(const Case& source) {
  Settings own;
  Settings all;
  for (const Directive& directive : source.directives) {
    if (directive.name != "target" && directive.name != "opt" && directive.name != "llvm") continue;
    all.apply(directive);
    if (!is_option(directive)) own.apply(directive);
  }
  std::vector<const Target*> chosen = targets(all.targets);
  if (source.bound_to != nullptr) {
    // Where the file can run at all, the other targets are no part of its matrix.
    std::vector<const Target*> fitting = all.targets.empty() ? std::vector{source.bound_to} : chosen;
    std::erase_if(fitting, [&](const Target* target) { return !is_variant_of(*target, *source.bound_to); });
    if (!fitting.empty()) chosen = fitting;
  }
  std::vector<const Llvm*> versions = llvms(all.llvms);
  std::vector<Pipeline> levels = pipelines(all.pipelines);
  // An object is compiled already, so those axes matter only to IR that it links.
  const bool compiles =
      source.form != Case::Form::object ||
      std::ranges::any_of(source.directives, [](const Directive& d) { return d.name == "link" && is_ir(d.value); });
  if (!compiles) versions.resize(1);
  if (!compiles) levels.resize(1);

  const std::vector<const Target*> own_targets = targets(own.targets);
  std::vector<Cell> cells;
  for (const Target* target : chosen) {
    for (const Llvm* llvm : versions) {
      for (const Pipeline& pipeline : levels) {
        Cell cell{&source, target, llvm, pipeline};
        cell.result = {source.name, target->name, compiles ? llvm->version : "none",
                       compiles ? pipeline.name() : "none"};
        cell.result.reason = exclusion(cell, own, own_targets);
        if (cell.is_decided()) cell.result.status = Status::skip;
        cell.result.rerun = rerun_command(cell);
        cells.push_back(std::move(cell));
      }
    }
  }
  return cells;
}

}  // namespace crossgate
