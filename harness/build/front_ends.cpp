#include "harness/build/front_ends.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

Built<Module> produce_own(const ProduceRequest& request, const Workplace& workplace, const LinkedSources& linked) {
  const Case& source = *request.source;
  switch (source.form) {
    case Case::Form::kernel: return lower_kernel(request, workplace);
    case Case::Form::source: return compile_source(request, workplace, linked);
    case Case::Form::ir: return Module{{{source.ir.path, source.ir}}};
    case Case::Form::object: break;
  }
  return Module{{{source.path}}};
}

[[noreturn]] void refuse_target(const Target& target, const std::string& described, const std::string& other) {
  throw InputError({described}, fmt::format("it is for {}, so it cannot run on {}", other, target.name));
}

Module::Input linked_input(const ProduceRequest& request, const Workplace& workplace, const fs::path& file) {
  if (is_ir(file)) return ir_input(request, workplace, file, file.filename(), file.filename());
  return extension_of(file) == ".o" || is_shared_library(file)
             ? object_input(request.target(), file, file.filename())
             : Module::Input{file, {}, file_macro_flags(*request.source, file)};
}

}  // namespace

std::vector<IrFile> Module::ir_files() const {
  std::vector<IrFile> files;
  for (const Input& input : inputs) {
    if (input.ir) files.push_back(*input.ir);
  }
  return files;
}

Built<Module> produce(const ProduceRequest& request, const Workplace& workplace) {
  const Built<LinkedSources> sources = compile_linked_sources(request, workplace);
  if (const auto* failure = std::get_if<BuildFailure>(&sources)) return *failure;
  const auto& linked = std::get<LinkedSources>(sources);
  Built<Module> built = produce_own(request, workplace, linked);
  if (auto* module = std::get_if<Module>(&built)) {
    for (const auto& [file, front_end] : request.links)
      module->inputs.push_back(linked.inputs.contains(file) ? linked.inputs.at(file)
                                                            : linked_input(request, workplace, file));
  }
  return built;
}

Module::Input ir_input(const ProduceRequest& request, const Workplace& workplace, const fs::path& file,
                       const std::string& shown, const std::string& described) {
  const IrFile ir = open_ir(workplace.tools(), file, shown, workplace.directory);
  if (!ir.triple.empty() && !request.target().matches(ir.triple) && !request.may_retarget)
    refuse_target(request.target(), described, ir.triple);
  return {ir.path, ir};
}

Module::Input object_input(const Target& target, const fs::path& file, const std::string& described) {
  if (!target.matches(read_elf(file))) refuse_target(target, described, "another machine");
  return {file};
}

}  // namespace crossgate
