#include "harness/build/front_ends.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

Built<Module> produce_own(const BuildContext& context, const LinkedSources& linked) {
  const Case& source = context.source;
  switch (source.form) {
    case Case::Form::kernel: return lower_kernel(context);
    case Case::Form::source: return compile_source(context, linked);
    case Case::Form::ir: return Module{{{source.ir.path, source.ir}}, foreign_expectation(context)};
    case Case::Form::object: break;
  }
  return Module{{{source.path}}, foreign_expectation(context)};
}

[[noreturn]] void refuse_target(const BuildContext& context, const std::string& described, const std::string& other) {
  throw InputError({described}, fmt::format("it is for {}, so it cannot run on {}", other, context.target().name));
}

Module::Input linked_input(const BuildContext& context, const fs::path& file) {
  if (is_ir(file)) return ir_input(context, file, file.filename(), file.filename());
  return extension_of(file) == ".o" || is_shared_library(file) ? object_input(context, file, file.filename())
                                                               : Module::Input{file};
}

}  // namespace

std::vector<IrFile> Module::ir_files() const {
  std::vector<IrFile> files;
  for (const Input& input : inputs) {
    if (input.ir) files.push_back(*input.ir);
  }
  return files;
}

Built<Module> produce(const BuildContext& context) {
  if (context.target().pointer_bytes == 4 && context.settings.stack_bytes > 512 << 20)
    throw InputError({context.source.shown},
                     "stack-size is at most 512M on " + context.target().name + ", whose addresses have 32 bits");
  const Built<LinkedSources> sources = compile_linked_sources(context);
  if (const auto* failure = std::get_if<BuildFailure>(&sources)) return *failure;
  const auto& linked = std::get<LinkedSources>(sources);
  Built<Module> built = produce_own(context, linked);
  if (auto* module = std::get_if<Module>(&built)) {
    for (const fs::path& file : context.settings.links)
      module->inputs.push_back(linked.inputs.contains(file) ? linked.inputs.at(file) : linked_input(context, file));
    Expectation& expectation = module->expectation;
    expectation.output = find_expected_output(context.source, context.settings, context.target());
    if (expectation.output && expectation.output->exit_status && !expectation.call && !expectation.formula &&
        expectation.signal == 0)
      expectation.formula = Formula::constant(*expectation.output->exit_status);
  }
  return built;
}

Expectation expectation_from(const Settings& settings, const Program* model) {
  Expectation expectation{.call = settings.call,
                          .n = settings.n,
                          .formula = settings.expect,
                          .formula_tolerance = settings.tolerance,
                          .signal = settings.signal,
                          .has_witness = settings.against.has_value(),
                          .model = model,
                          .stack_bytes = settings.stack_bytes,
                          .max_stack = settings.max_stack,
                          .max_calls = settings.max_calls,
                          .forbids_executable_stack = settings.forbids_executable_stack,
                          .forbids_writable_code = settings.forbids_writable_code,
                          .wants_vectors = settings.wants_vectors};
  std::optional<Signature>& call = expectation.call;
  if (model != nullptr && !call) call = Signature::of_kernel(*model);
  if (model != nullptr) expectation.model_entry = model->find_kernel(call->name);
  if (!call && settings.repeat > 1) throw InputError("repeat needs a call, since main runs once");
  if (call && !settings.arguments.empty())
    throw InputError(call->origin, "arg is for main; a call names its own arguments");
  if (settings.signal != 0 && (settings.expect || model != nullptr))
    throw InputError("code that must end by a signal has no result to compare");
  expectation.repeat = settings.repeat;
  if (call && call->result == Signature::Result::nothing && settings.expect)
    throw InputError(call->origin, "a void function has no result to expect");
  return expectation;
}

Expectation foreign_expectation(const BuildContext& context) {
  const Settings& settings = context.settings;
  for (const auto& [name, rule] : settings.callees) {
    if (!rule.kernel.empty())
      throw InputError({context.source.shown}, "only a callee of a .kern case can call a kernel");
  }
  if (settings.reference.empty()) return expectation_from(settings, nullptr);
  Expectation expectation = expectation_from(settings, &context.toolbox.reference(settings.reference));
  // Its entry need not share its reference's name, and it may fuse or reorder.
  if (expectation.model_entry == nullptr) expectation.model_entry = &expectation.model->first_kernel();
  expectation.model_tolerance = settings.tolerance.value_or(kReorderedTolerance);
  return expectation;
}

Module::Input ir_input(const BuildContext& context, const fs::path& file, const std::string& shown,
                       const std::string& described) {
  const IrFile ir = open_ir(context.tools(), file, shown, context.directory.path());
  if (!ir.triple.empty() && !context.target().matches(ir.triple) && !context.settings.retarget)
    refuse_target(context, described, ir.triple);
  return {ir.path, ir};
}

Module::Input object_input(const BuildContext& context, const fs::path& file, const std::string& described) {
  if (!context.target().matches(read_elf(file))) refuse_target(context, described, "another machine");
  return {file};
}

}  // namespace crossgate
