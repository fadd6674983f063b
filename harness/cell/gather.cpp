#include "harness/cell/gather.h"

#include "harness/cell/vector_length.h"
#include "harness/checks/checks.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {

Facts gather(const Module& module, const Objects& objects, const BuildContext& context,
             Memo<std::string, IrReading>& readings) {
  const Expectation& expectation = module.expectation;
  Facts facts{.target = &context.target(), .shown = context.source.shown};
  if (const auto& ir = module.ir()) {
    const std::string function = expectation.call ? expectation.call->name : "main";
    facts.ir = readings.get(ir->digest + function, [&] { return read_ir(context.tools(), *ir, function); });
    if (facts.ir->prototype) facts.is_void_main = facts.ir->prototype->result == "void";
    if (!facts.ir->error.empty() && ir->is_text) facts.is_void_main = defines_void(read_file(ir->path), function);
    const auto reserves = [](const IrFact& fact) { return fact.trampoline_bytes.has_value(); };
    if (std::ranges::any_of(facts.ir->facts, reserves)) facts.trampoline_bytes = context.trampolines().bytes;
  }
  if (expectation.wants_vectors) facts.instructions = disassemble_object(context.tools(), objects.module().path);
  if (context.target().vector_option.empty()) return facts;
  std::vector<const IrReading*> all;
  if (facts.ir) all.push_back(&*facts.ir);
  for (const auto& [path, ir] : std::span(module.inputs).subspan(1)) {
    if (ir) all.push_back(&readings.get(ir->digest, [&] { return read_ir(context.tools(), *ir); }));
  }
  facts.vector_length = vector_length_of(context.target(), context.settings.codegen, all, objects);
  return facts;
}

Facts::GrowthHints gather_growth_hints(const Module& module, const Objects& objects, const Facts& facts,
                                       const BuildContext& context) {
  Facts::GrowthHints hints;
  if (!facts.ir || !likely_causes(facts.ir->facts).empty()) return hints;
  const std::vector<IrFile> files = module.ir_files();
  for (const IrFile& linked : std::span(files).subspan(1)) hints.linked.push_back(read_ir(context.tools(), linked));
  const IrFile optimised{context.file("optimised.ll"), "optimised.ll"};
  if (context.place.pipeline.optimises &&
      !compile_ir(context.tools(), context.compile_config(), files[0], optimised.path, OutputForm::optimised_ir))
    hints.optimised = read_ir(context.tools(), optimised);
  hints.outside_symbols = objects.module().elf.imports();
  std::erase_if(hints.outside_symbols, [&](const std::string& name) { return context.toolchain().provides(name); });
  return hints;
}

}  // namespace crossgate
