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

Facts gather(const CompileRequest& compiled, const LinkRequest& linked, bool wants_instructions,
             const Workplace& workplace) {
  const Module& module = compiled.module;
  const Objects& objects = linked.objects;
  Facts facts{.target = &linked.target(), .shown = linked.shown, .has_runtime = !module.is_program};
  if (const auto& ir = module.ir()) {
    const std::string& function = module.entry;
    facts.ir = workplace.reading_of(*ir, function);
    if (facts.ir->prototype) facts.is_void_main = facts.ir->prototype->result == "void";
    if (!facts.ir->error.empty() && ir->is_text) facts.is_void_main = defines_void(read_file(ir->path), function);
  }
  if (wants_instructions) facts.instructions = disassemble_object(workplace.tools(), objects.module().path);
  std::vector<const IrReading*> all;
  if (facts.ir) all.push_back(&*facts.ir);
  for (const auto& [path, ir, flags] : std::span(module.inputs).subspan(1)) {
    if (ir) all.push_back(&workplace.reading_of(*ir));
  }
  facts.hints_at_growth = !facts.ir;
  for (const IrReading* reading : all) {
    facts.hints_at_growth |= !reading->error.empty() || std::ranges::any_of(reading->facts, hints_at_growth);
    for (const auto& [function, is_asked] : reading->owed_tables) {
      // opt may find that a function throws nothing.
      if (is_asked || !compiled.config.pipeline.optimises) facts.owed_tables.insert(function);
    }
  }
  const auto uses = [&](const Strings& patterns) {
    return std::ranges::any_of(objects.used, [&](const std::string& name) { return matches_any(patterns, name); });
  };
  facts.has_unwatched_threads = linked.options.is_static() && uses({"pthread_create", "thrd_create", "_ZNSt6thread*",
                                                                    "GOMP_*", "TVMBackendParallelLaunch"});
  facts.may_generate_code = uses({"mmap", "mmap64", "mprotect"});
  if (!linked.target().vector_option.empty())
    facts.vector_length = vector_length_of(linked.target(), compiled.config.options, all, objects);
  return facts;
}

Facts::Sources gather_sources(const CompileRequest& compiled, const Objects& objects, const Workplace& workplace) {
  Facts::Sources sources;
  for (const Objects::Object& object : objects.files) {
    if (!object.ir) continue;
    bool is_read = sources.given.emplace_back(read_ir(workplace.tools(), *object.ir)).error.empty();
    if (compiled.config.pipeline.optimises) {
      const std::string name =
          sources.optimised.empty() ? "optimised.ll" : fmt::format("optimised{}.ll", sources.optimised.size());
      const IrFile optimised{workplace.file(name), name};
      compile_ir(workplace.tools(), compiled.config_for(*object.ir), *object.ir, optimised.path,
                 OutputForm::optimised_ir);
      is_read &= sources.optimised.emplace_back(read_ir(workplace.tools(), optimised)).error.empty();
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
