#include "harness/build/adapt.h"

#include <fmt/core.h>

#include "harness/build/caller.h"
#include "toolchains/llvm/compile.h"
#include "toolchains/llvm/edit_ir.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedHazards = 5;

std::string text_of(const IrFile& file, const AdaptRequest& request, const Workplace& workplace) {
  if (file.is_text) return read_file(file.path);
  const fs::path text = workplace.file(".text.ll");
  const Finished finished =
      workplace.tools().run({{request.llvm->tool("opt"), "-S", file.path, "-o", text}}, request.limits);
  if (!finished.exit.ok()) {
    throw InputError({file.shown},
                     fmt::format("LLVM {} cannot read it: {}", request.llvm->version, headline(finished.output)));
  }
  return read_file(text);
}

/// By its IR and its objects.
std::set<std::string> exported_functions(const Module& module, const AdaptRequest& request,
                                         const Workplace& workplace) {
  std::set<std::string> names;
  for (const auto& [path, ir, flags] : module.inputs) {
    for (const auto& [name, lines] : find_lines(ir ? text_of(*ir, request, workplace) : "")) {
      if (!lines.is_local) names.insert(name);
    }
    for (const Symbol& symbol : extension_of(path) == ".o" ? read_elf(path).symbols : std::vector<Symbol>()) {
      if (symbol.defined && symbol.global && symbol.function) names.insert(symbol.name);
    }
  }
  return names;
}

std::string resolve_glob(const Signature& call, const Module& module, const AdaptRequest& request,
                         const Workplace& workplace) {
  const std::set<std::string> names = exported_functions(module, request, workplace);
  if (names.contains(call.name)) return call.name;
  Strings matches;
  std::ranges::copy_if(names, std::back_inserter(matches), [&](const std::string& name) {
    return matches_any({call.name, "__tvm_ffi_" + call.name}, name);
  });
  if (matches.size() != 1) {
    throw InputError(call.origin, fmt::format("'{}' must match one function of {}, and matches {}{}", call.name,
                                              request.shown, matches.empty() ? "none of: " : "",
                                              listed(matches.empty() ? Strings(names.begin(), names.end()) : matches)));
  }
  return matches[0];
}

Portability portability_of(const IrFile& file, const Module& module, std::size_t index, const Workplace& workplace) {
  Strings others;
  for (const Module::Input& other : module.inputs) {
    if (&other != &module.inputs[index]) others.push_back(other.path);
  }
  return read_portability(workplace.tools(), file, module.entry, others);
}

IrFile stored(IrFile file, const std::string& text, std::size_t index, const Workplace& workplace) {
  file.path = workplace.file(fmt::format("adapted{}.ll", index == 0 ? "" : std::to_string(index)));
  file.is_text = true;
  file.digest = fingerprint(text);
  write_file(file.path, text);
  return file;
}

IrFile retarget(const IrFile& file, Module& module, std::size_t index, const AdaptRequest& request,
                const Workplace& workplace) {
  const Target& target = *request.target;
  if (!request.may_retarget)
    throw InputError({file.shown}, fmt::format("it is for {}, so it cannot run on {}", file.triple, target.name));
  const Portability portability = portability_of(file, module, index, workplace);
  if (!portability.error.empty()) {
    throw InputError({file.shown}, fmt::format("it cannot be retargeted, since LLVM {} cannot read it: {}",
                                               linked_llvm().version, portability.error));
  }
  std::vector<Hazard> certain;
  std::set<std::string> dropped;
  for (const Hazard& hazard : portability.hazards) {
    if (hazard.what == Hazard::What::instruction && !hazard.is_reached) dropped.insert(hazard.owner);
    if (hazard.is_reached && portability.matters_on(target, hazard))
      (hazard.is_certain ? certain : module.doubts).push_back(hazard);
  }
  if (!certain.empty()) {
    throw InputError({file.shown}, fmt::format("it was made for {}, and is not portable to {}:{}", file.triple,
                                               target.name, list_of(certain)));
  }
  if (index == 0) module.retargeted_from = file.triple;
  IrFile moved =
      stored(file, without_target(without_functions(text_of(file, request, workplace), dropped)), index, workplace);
  moved.triple.clear();
  moved.names_layout = false;
  return moved;
}

void edit_input(Module& module, std::size_t index, const AdaptRequest& request, const Workplace& workplace) {
  IrFile file = module.inputs[index].ir.value();
  Strings stubbed;
  for (const auto& [pattern, value] : request.stubs) {
    if (pattern.starts_with("asm ")) stubbed.push_back(pattern);
  }
  if (!stubbed.empty())
    file = stored(file, with_calls_for_assembly(text_of(file, request, workplace), stubbed), index, workplace);
  if (!file.triple.empty() && !request.target->matches(file.triple))
    file = retarget(file, module, index, request, workplace);
  module.inputs[index] = {file.path, file};
}

}  // namespace

Module adapt(Module module, const AdaptRequest& request, const Workplace& workplace) {
  std::optional<Signature> call = request.call;
  if (call) module.entry = call->name;
  if (module.is_generated && module.inputs.size() == 1) return module;
  if (call && call->name.find_first_of("*?[") != std::string::npos)
    module.entry = call->name = resolve_glob(*call, module, request, workplace);
  for (std::size_t index = 0; index < module.inputs.size(); ++index) {
    if (module.inputs[index].ir) edit_input(module, index, request, workplace);
  }
  for (const IrFile& file : request.stubs.empty() ? std::vector<IrFile>() : module.ir_files()) {
    const auto& declared = workplace.reading_of(file).declared;
    module.declared.insert(declared.begin(), declared.end());
  }
  if (const auto& ir = module.ir(); ir && call && !call->is_packed()) {
    if (const auto& prototype = workplace.reading_of(*ir, call->name).prototype;
        prototype && needs_caller(*prototype)) {
      const IrFile caller = write_caller(*call, *prototype, workplace.directory);
      module.inputs.push_back({caller.path, caller});
    }
  }
  return module;
}

std::vector<Hazard> baked_addresses(FailureKind failure, const Module& module, const Workplace& workplace) {
  std::vector<Hazard> baked;
  for (std::size_t index = 0; index < module.inputs.size(); ++index) {
    const std::optional<IrFile>& file = module.inputs[index].ir;
    if (!file || (file->is_text && !contains(read_file(file->path), "inttoptr"))) continue;
    std::ranges::copy_if(portability_of(*file, module, index, workplace).hazards, std::back_inserter(baked),
                         [&](const Hazard& hazard) {
                           if (hazard.what != Hazard::What::address) return false;
                           if (failure == FailureKind::compile) return hazard.is_certain;
                           return hazard.is_reached || (failure == FailureKind::link && hazard.is_certain);
                         });
  }
  return baked;
}

std::string list_of(const std::vector<Hazard>& hazards) {
  std::string text;
  for (const Hazard& hazard : std::span(hazards).first(std::min(hazards.size(), kListedHazards)))
    text += "\n    " + describe(hazard);
  return hazards.size() > kListedHazards ? fmt::format("{}\n    and {} more", text, hazards.size() - kListedHazards)
                                         : text;
}

}  // namespace crossgate
