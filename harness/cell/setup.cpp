#include "harness/cell/setup.h"

#include "harness/cases/languages.h"

namespace crossgate {
namespace {

/// The suite's rules for a linked file choose its compiler. Failing that it gets the case's, if it needs one.
FrontEndOptions front_end_of_link(const fs::path& file, const CellSetup& setup) {
  Settings own;
  const auto& all = setup.source.directives_of_links;
  for (const Directive& directive : all.contains(file) ? all.at(file) : std::vector<Directive>()) {
    if (directive.applies(setup.place)) own.apply(directive);
  }
  const bool is_like_case = language_of(file) == language_of(setup.source.path) || !has_front_end(file);
  return own.front_end.compiler.empty() && is_like_case ? setup.settings.front_end : own.front_end;
}

}  // namespace

CellSetup::CellSetup(const Cell& cell, const Policy& policy, Toolbox& toolbox, SharedWork& shared)
    : source(*cell.source),
      place(cell.place),
      settings(cell.settings()),
      compile_config{place.llvm, place.target, place.pipeline, settings.codegen, settings.limits},
      directory(toolbox.scratch()),
      workplace{toolbox, shared, directory.path(),
                settings.plain || policy.failures == Policy::Failures::take_no_shortcut} {
  settings.linking.arguments = fill_in(settings.linking.arguments, place);
  compile_config.is_screening = compile_config.limits.asks_last_words = policy.compile_limit.has_value();
  compile_config.limits.time = policy.compile_limit.value_or(settings.limits.time);
}

bool CellSetup::lowers_to_trampolines() const {
  return source.form == Case::Form::kernel && settings.lowering.closures == ClosureStrategy::intrinsic &&
         source.program->has(Function::Kind::closure);
}

ProduceRequest CellSetup::produce_request(std::optional<Support> trampolines) const {
  ProduceRequest request{.source = &source,
                         .place = place,
                         .front_end = settings.front_end,
                         .config = compile_config,
                         .limits = settings.limits,
                         // Where a multiplication and an addition are fused is each build's own choice.
                         .fuses_multiplications = !settings.against,
                         .may_retarget = settings.retarget,
                         .lowering = settings.lowering,
                         .schedules = settings.schedules,
                         .trampolines = std::move(trampolines)};
  for (const fs::path& file : settings.links) request.links.push_back({file, front_end_of_link(file, *this)});
  return request;
}

AdaptRequest CellSetup::adapt_request(const std::optional<Signature>& call) const {
  return {place.target, place.llvm, source.shown, call, settings.linking.stubs, settings.retarget, settings.limits};
}

CompileRequest CellSetup::compile_request(Module module, CodegenOverrides overrides) const {
  return {std::move(module), compile_config, std::move(overrides), settings.linked_source_flags, settings.limits};
}

LinkRequest CellSetup::link_request(Objects objects, const std::optional<Signature>& call) const {
  LinkRequest request{.place = place,
                      .shown = source.shown,
                      .objects = std::move(objects),
                      .call = call,
                      .options = settings.linking,
                      .has_relocation_model = contains(join(settings.codegen.llc_arguments, " "), "relocation-model"),
                      .limits = settings.limits};
  for (const auto& [symbol, most] : settings.max_calls) request.counted.push_back(symbol);
  return request;
}

DataFolder CellSetup::data_folder() const {
  // Only clang and gcc are told to keep the originals' paths out of the code.
  return {source.directory(), source.suite.empty() ? source.directory() : source.suite,
          !settings.front_end.compiler.empty() || language_of(source.path) == Language::fortran};
}

}  // namespace crossgate
