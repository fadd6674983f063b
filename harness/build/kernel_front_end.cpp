#include <fmt/core.h>

#include "harness/build/front_ends.h"

namespace crossgate {

std::string explain_lack(const Support& support) {
  return fmt::format("LLVM {} cannot make a trampoline on {}: the {} step fails with \"{}\"", support.llvm,
                     support.target, support.stage, support.message);
}

Built<Module> lower_kernel(const ProduceRequest& request, const Workplace& workplace) {
  const Case& source = *request.source;
  const Target& target = request.target();
  Module module{.is_generated = true};
  LowerOptions options = request.lowering;
  std::optional<Program> scheduled;
  if (source.graph)
    scheduled = source.graph->scheduled(target, workplace.toolbox.schedules(request.schedules), options.faults);
  const Program& program = scheduled ? *scheduled : *source.program;
  if (request.trampolines) {
    const Support& support = *request.trampolines;
    if (!support.works()) return BuildFailure{{FailureKind::trampoline, explain_lack(support)}};
    options.trampoline_bytes = support.bytes.value_or(0);
  }
  try {
    const Lowered lowered = lower(program, target, options);
    const IrFile ir{.path = workplace.file("module.ll"),
                    .shown = "module.ll",
                    .triple = target.triple,
                    .digest = fingerprint(lowered.ir)};
    write_file(ir.path, lowered.ir);
    module.inputs.push_back({ir.path, ir});
    if (!lowered.callers.empty()) module.inputs.push_back({workplace.toolbox.store("callers.c", lowered.callers)});
  } catch (const Unsupported& unsupported) {
    throw InputError({source.shown}, unsupported.what());
  }
  return module;
}

}  // namespace crossgate
