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
                          const BuildContext& context) {
  const std::string described = "the output of " + fs::path(compiled.compiler).filename().string();
  const std::string bytes = read_file(compiled.file);
  // A copy could not be started while a process that another thread is starting still has it open for writing.
  if (is_elf(bytes) && read_elf(compiled.file).is_program) return object_input(context, compiled.file, described);
  const fs::path file = context.file(stem + (is_elf(bytes) ? ".o" : ".ll"));
  fs::copy_file(compiled.file, file);
  if (is_elf(bytes)) return object_input(context, file, described);
  Module::Input input = ir_input(context, file, file.filename(), described);
  const bool needs_opt = !what_needs_opt(bytes).empty() || (is_built_in && contains(bytes, "alwaysinline"));
  if (context.place.pipeline.optimises || !needs_opt) return input;
  CompileConfig config = context.compile_config();
  config.pipeline = {.optimises = true};
  config.options.opt_arguments.clear();
  const fs::path lowered = context.file(".lowered.ll");
  if (auto failure = compile_file({}, input.ir.value(), context, config, lowered, OutputForm::optimised_ir))
    return *failure;
  fs::rename(lowered, file);
  return ir_input(context, file, file.filename(), described);
}

/// The suite's rules for a linked file choose its compiler. Failing that it gets the case's, if it needs one.
Settings settings_of_link(const fs::path& file, const BuildContext& context) {
  Settings own;
  const auto& all = context.source.directives_of_links;
  for (const Directive& directive : all.contains(file) ? all.at(file) : std::vector<Directive>()) {
    if (directive.applies(context.place)) own.apply(directive);
  }
  if (!own.compiler.empty()) return own;
  return language_of(file) == language_of(context.source.path) || !has_front_end(file) ? context.settings : own;
}

bool needs_front_end(const fs::path& linked) {
  return !is_ir(linked) && !is_shared_library(linked) && !has(Strings{".o", ".a"}, extension_of(linked)) &&
         language_of(linked) != Language::c && language_of(linked) != Language::cxx;
}

}  // namespace

Built<LinkedSources> compile_linked_sources(const BuildContext& context) {
  LinkedSources linked;
  for (const fs::path& file : context.settings.links) {
    if (!needs_front_end(file)) continue;
    const Settings settings = settings_of_link(file, context);
    const auto compiled = compile_one_source(file, file.filename(), settings, context, linked.compiled);
    if (const auto* failure = std::get_if<BuildFailure>(&compiled)) return *failure;
    linked.compiled.push_back(std::get<CompiledSource>(compiled));
    const auto input = take(linked.compiled.back(), fmt::format("source{}", linked.compiled.size()),
                            settings.compiler.empty(), context);
    if (const auto* failure = std::get_if<BuildFailure>(&input)) return *failure;
    linked.inputs.emplace(file, std::get<Module::Input>(input));
  }
  return linked;
}

Built<Module> compile_source(const BuildContext& context, const LinkedSources& linked) {
  Module module{.expectation = foreign_expectation(context)};
  const Settings& settings = context.settings;
  const auto built = compile_one_source(context.source.path, context.source.shown, settings, context, linked.compiled);
  if (const auto* failure = std::get_if<BuildFailure>(&built)) return *failure;
  const auto& compiled = std::get<CompiledSource>(built);
  const auto input = take(compiled, "module", settings.compiler.empty(), context);
  if (const auto* failure = std::get_if<BuildFailure>(&input)) return *failure;
  module.inputs.push_back(std::get<Module::Input>(input));
  // A compiler of the user's is run only as they said.
  module.front_end = settings.compiler.empty() ? context.toolbox.version_of(compiled.compiler)
                                               : fs::path(compiled.compiler).filename().string();
  module.is_program = !module.ir() && read_elf(module.inputs[0].path).is_program;
  if (module.is_program && (module.expectation.call || !settings.links.empty() || !settings.link_arguments.empty() ||
                            !settings.max_calls.empty()))
    throw InputError({context.source.shown},
                     "its compiler links a program, so call, link, link-arg and max-calls cannot apply");
  if (module.is_program && is_jit(context.place.link_mode))
    throw InputError({context.source.shown},
                     "its compiler links a program, so there is nothing for a JIT linker to link");
  return module;
}

Strings missing_passes(const Module& module, const BuildContext& context) {
  const std::string what =
      module.ir() && !context.place.pipeline.optimises ? what_needs_opt(read_file(module.ir()->path)) : "";
  if (what.empty()) return {};
  return {"the IR has " + what + ", which llc alone leaves as they are; --opt opt-O0 runs the passes for that"};
}

}  // namespace crossgate
