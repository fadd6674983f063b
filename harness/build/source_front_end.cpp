// Sources that go through a front end: the case's own, and those that it links and gcc does not compile.
#include <fmt/core.h>

#include "harness/build/front_ends.h"
#include "harness/build/objects.h"
#include "harness/build/source_compiler.h"
#include "harness/cases/languages.h"

namespace crossgate {
namespace {

/// What in this IR llc alone cannot compile or link; empty if there is nothing.
std::string what_needs_opt(std::string_view ir) {
  if (contains(ir, "presplitcoroutine") || contains(ir, "coroutine.presplit"))
    return "coroutines that have not been split";
  return contains(ir, "alwaysinline") && contains(ir, "define available_externally") ? "functions that must be inlined"
                                                                                     : "";
}

/// Copies it into the cell as `stem`, with the passes that its front end runs even at -O0.
Built<Module::Input> take(const CompiledSource& compiled, const std::string& stem, bool is_built_in,
                          const ProduceRequest& request, const Workplace& workplace) {
  const std::string described = "the output of " + fs::path(compiled.compiler).filename().string();
  const std::string bytes = read_file(compiled.file);
  // A copy could not be started while a process that another thread is starting still has it open for writing.
  if (is_elf(bytes) && read_elf(compiled.file).is_program)
    return object_input(request.target(), compiled.file, described);
  const fs::path file = workplace.file(stem + (is_elf(bytes) ? ".o" : ".ll"));
  fs::copy_file(compiled.file, file);
  if (is_elf(bytes)) return object_input(request.target(), file, described);
  Module::Input input = ir_input(request, workplace, file, file.filename(), described);
  const bool needs_opt = !what_needs_opt(bytes).empty() || (is_built_in && contains(bytes, "alwaysinline"));
  if (request.place.pipeline.optimises || !needs_opt) return input;
  CompileConfig config = request.config;
  config.pipeline = {.optimises = true};
  config.options.opt_arguments.clear();
  const fs::path lowered = workplace.file(".lowered.ll");
  if (auto failure = compile_file(input.ir.value(), config, lowered, OutputForm::optimised_ir, workplace))
    return *failure;
  fs::rename(lowered, file);
  return ir_input(request, workplace, file, file.filename(), described);
}

bool needs_front_end(const fs::path& linked) {
  return !is_ir(linked) && !is_shared_library(linked) && !has(Strings{".o", ".a"}, extension_of(linked)) &&
         language_of(linked) != Language::c && language_of(linked) != Language::cxx;
}

}  // namespace

Built<LinkedSources> compile_linked_sources(const ProduceRequest& request, const Workplace& workplace) {
  LinkedSources linked;
  for (const auto& [file, front_end] : request.links) {
    if (!needs_front_end(file)) continue;
    const auto compiled = compile_one_source(file, file.filename(), front_end, request, workplace, linked.compiled);
    if (const auto* failure = std::get_if<BuildFailure>(&compiled)) return *failure;
    linked.compiled.push_back(std::get<CompiledSource>(compiled));
    const auto input = take(linked.compiled.back(), fmt::format("source{}", linked.compiled.size()),
                            front_end.compiler.empty(), request, workplace);
    if (const auto* failure = std::get_if<BuildFailure>(&input)) return *failure;
    linked.inputs.emplace(file, std::get<Module::Input>(input));
  }
  return linked;
}

Built<Module> compile_source(const ProduceRequest& request, const Workplace& workplace, const LinkedSources& linked) {
  Module module;
  const auto built = compile_one_source(request.source->path, request.source->shown, request.front_end, request,
                                        workplace, linked.compiled);
  if (const auto* failure = std::get_if<BuildFailure>(&built)) return *failure;
  const auto& compiled = std::get<CompiledSource>(built);
  const auto input = take(compiled, "module", request.front_end.compiler.empty(), request, workplace);
  if (const auto* failure = std::get_if<BuildFailure>(&input)) return *failure;
  module.inputs.push_back(std::get<Module::Input>(input));
  // A compiler of the user's is run only as they said.
  module.front_end = request.front_end.compiler.empty() ? workplace.toolbox.version_of(compiled.compiler)
                                                        : fs::path(compiled.compiler).filename().string();
  module.is_program = !module.ir() && read_elf(module.inputs[0].path).is_program;
  return module;
}

Strings missing_passes(const Module& module, const Pipeline& pipeline) {
  const std::string what = module.ir() && !pipeline.optimises ? what_needs_opt(read_file(module.ir()->path)) : "";
  if (what.empty()) return {};
  return {"the IR has " + what + ", which llc alone leaves as they are; --opt opt-O0 runs the passes for that"};
}

}  // namespace crossgate
