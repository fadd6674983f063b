#include "harness/cell/expect.h"

namespace crossgate {
namespace {

/// What a fused multiply-add, or adding up in another order, is allowed to change.
constexpr double kReorderedTolerance = 1e-4;

/// What the settings ask of any module, with `model` to give the right answer.
Expectation expectation_from(const Settings& settings, const Program* model) {
  Expectation expectation{.call = settings.call,
                          .n = settings.n,
                          .repeat = settings.repeat,
                          .runtime = settings.runtime,
                          .meaning = settings.meaning,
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
  if (call && !settings.program.arguments.empty())
    throw InputError(call->origin, "arg is for main; a call names its own arguments");
  if (settings.signal != 0 && (settings.expect || model != nullptr))
    throw InputError("code that must end by a signal has no result to compare");
  if (call && call->result == Signature::Result::nothing && settings.expect)
    throw InputError(call->origin, "a void function has no result to expect");
  return expectation;
}

/// For another compiler's output, whose model is the case's --reference.
Expectation foreign_expectation(const Case& source, const Settings& settings, Toolbox& toolbox) {
  for (const auto& [name, rule] : settings.runtime.callees) {
    if (!rule.kernel.empty()) throw InputError({source.shown}, "only a callee of a .kern case can call a kernel");
  }
  if (settings.reference.empty()) return expectation_from(settings, nullptr);
  Expectation expectation = expectation_from(settings, &toolbox.reference(settings.reference));
  // Its entry need not share its reference's name, and it may fuse or reorder.
  if (expectation.model_entry == nullptr) expectation.model_entry = &expectation.model->first_kernel();
  expectation.model_tolerance = settings.tolerance.value_or(kReorderedTolerance);
  return expectation;
}

/// The module is made from its own model, so it can be held to all that the model does.
Expectation kernel_expectation(const Case& source, const Settings& settings) {
  const Program& program = *source.program;
  Expectation expectation = expectation_from(settings, &program);
  if (expectation.model_entry == nullptr || !expectation.call->is_packed()) {
    throw InputError(expectation.call->origin,
                     "a call of " + source.shown + " is packed, so it names one of its kernels and no result type");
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

Expectation expectation_of(const Case& source, const Settings& settings, const Target& target, Toolbox& toolbox) {
  if (target.pointer_bytes == 4 && settings.stack_bytes > 512 << 20)
    throw InputError({source.shown}, "stack-size is at most 512M on " + target.name + ", whose addresses have 32 bits");
  Expectation expectation = source.form == Case::Form::kernel ? kernel_expectation(source, settings)
                                                              : foreign_expectation(source, settings, toolbox);
  expectation.output = find_expected_output(source.path, settings.expected_output, target);
  if (expectation.output && expectation.output->exit_status && !expectation.call && !expectation.formula &&
      expectation.signal == 0)
    expectation.formula = Formula::constant(*expectation.output->exit_status);
  return expectation;
}

}  // namespace crossgate
