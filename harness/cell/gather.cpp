#include "harness/cell/gather.h"

#include <fmt/core.h>

#include "harness/cell/vector_length.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

bool hints_at_growth(const IrFact& fact) {
  using enum IrFact::What;
  return fact.what == repeated_alloca || fact.what == sized_alloca || fact.what == recursion;
}

}  // namespace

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
  std::vector<const IrReading*> all;
  if (facts.ir) all.push_back(&*facts.ir);
  for (const auto& [path, ir] : std::span(module.inputs).subspan(1)) {
    if (ir) all.push_back(&readings.get(ir->digest, [&] { return read_ir(context.tools(), *ir); }));
  }
  facts.hints_at_growth = !facts.ir;
  for (const IrReading* reading : all) {
    facts.hints_at_growth |= !reading->error.empty() || std::ranges::any_of(reading->facts, hints_at_growth);
    for (const auto& [function, is_asked] : reading->owed_tables) {
      // opt may find that a function throws nothing.
      if (is_asked || !context.place.pipeline.optimises) facts.owed_tables.insert(function);
    }
  }
  const auto uses = [&](const Strings& patterns) {
    return std::ranges::any_of(objects.used, [&](const std::string& name) { return matches_any(patterns, name); });
  };
  facts.has_unwatched_threads =
      context.settings.links_statically() &&
      uses({"pthread_create", "thrd_create", "_ZNSt6thread*", "GOMP_*", "TVMBackendParallelLaunch"});
  facts.may_generate_code = uses({"mmap", "mmap64", "mprotect"});
  if (!context.target().vector_option.empty())
    facts.vector_length = vector_length_of(context.target(), context.settings.codegen, all, objects);
  return facts;
}

Facts::Sources gather_sources(const Objects& objects, const BuildContext& context, const CodegenOverrides& overrides) {
  Facts::Sources sources;
  for (const Objects::Object& object : objects.files) {
    if (!object.ir) continue;
    bool is_read = sources.given.emplace_back(read_ir(context.tools(), *object.ir)).error.empty();
    if (context.place.pipeline.optimises) {
      const std::string name =
          sources.optimised.empty() ? "optimised.ll" : fmt::format("optimised{}.ll", sources.optimised.size());
      const IrFile optimised{context.file(name), name};
      compile_ir(context.tools(), config_for(*object.ir, context, overrides), *object.ir, optimised.path,
                 OutputForm::optimised_ir);
      is_read &= sources.optimised.emplace_back(read_ir(context.tools(), optimised)).error.empty();
    }
    if (!is_read) continue;
    for (const Symbol& symbol : object.elf.symbols) {
      if (symbol.defined && symbol.function) sources.functions.insert(symbol.name);
    }
    // Private ones have no symbol.
    for (const auto& [name, lines] : find_lines(object.ir->is_text ? read_file(object.ir->path) : ""))
      sources.functions.insert(name);
  }
  return sources;
}

}  // namespace crossgate
