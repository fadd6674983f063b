#include <fmt/core.h>

#include "harness/build/front_ends.h"

namespace crossgate {
namespace {

/// The module is made from its own model, so it can be held to all that the model does.
Expectation kernel_expectation(const BuildContext& context) {
  const Settings& settings = context.settings;
  const Program& program = *context.source.program;
  Expectation expectation = expectation_from(settings, &program);
  if (expectation.model_entry == nullptr || !expectation.call->is_packed()) {
    throw InputError(expectation.call->origin, "a call of " + context.source.shown +
                                                   " is packed, so it names one of its kernels and no result type");
  }
  expectation.model_tolerance = settings.tolerance.value_or(program.may_fuse ? kReorderedTolerance : 0);
  // LLVM itself asks for an executable stack if the module uses llvm.init.trampoline.
  expectation.forbids_executable_stack |= settings.lowering.closures == ClosureStrategy::pool;
  expectation.same_calls_as_model = true;
  expectation.same_lookups_as_model = true;
  expectation.same_closures_as_model = program.has(Function::Kind::closure);
  expectation.valid_at_every_count = true;
  expectation.allocas_in_entry_block = true;
  expectation.acquires_cached_handles = true;
  return expectation;
}

}  // namespace

std::string explain_lack(const Support& support) {
  return fmt::format("LLVM {} cannot make a trampoline on {}: the {} step fails with \"{}\"", support.llvm,
                     support.target, support.stage, support.message);
}

Built<Module> lower_kernel(const BuildContext& context) {
  const Case& source = context.source;
  const Target& target = context.target();
  Module module{.expectation = kernel_expectation(context), .is_generated = true};
  LowerOptions options = context.settings.lowering;
  std::optional<Program> scheduled;
  if (source.graph)
    scheduled = source.graph->scheduled(target, context.toolbox.schedules(context.settings.schedules), options.faults);
  const Program& program = scheduled ? *scheduled : *source.program;
  if (options.closures == ClosureStrategy::intrinsic && program.has(Function::Kind::closure)) {
    const Support& support = context.trampolines();
    if (!support.works()) return BuildFailure{{FailureKind::trampoline, explain_lack(support)}};
    options.trampoline_bytes = support.bytes.value_or(0);
  }
  try {
    const Lowered lowered = lower(program, target, options);
    const IrFile ir{.path = context.file("module.ll"),
                    .shown = "module.ll",
                    .triple = target.triple,
                    .digest = fingerprint(lowered.ir)};
    write_file(ir.path, lowered.ir);
    module.inputs.push_back({ir.path, ir});
    if (!lowered.callers.empty()) module.inputs.push_back({context.toolbox.store("callers.c", lowered.callers)});
  } catch (const Unsupported& unsupported) {
    throw InputError({source.shown}, unsupported.what());
  }
  return module;
}

}  // namespace crossgate
