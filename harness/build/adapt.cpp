#include "harness/build/adapt.h"

#include <fmt/core.h>

#include "harness/build/caller.h"
#include "toolchains/llvm/compile.h"
#include "toolchains/llvm/edit_ir.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedHazards = 5;

/// Bitcode is printed by the LLVM under test, which can then read it back.
std::string text_of(const IrFile& file, const BuildContext& context) {
  if (file.is_text) return read_file(file.path);
  const fs::path text = context.file(".text.ll");
  const Finished finished =
      context.tools().run({{context.place.llvm->tool("opt"), "-S", file.path, "-o", text}}, context.settings.limits);
  if (!finished.exit.ok()) {
    throw InputError({file.shown},
                     fmt::format("LLVM {} cannot read it: {}", context.place.llvm->version, headline(finished.output)));
  }
  return read_file(text);
}

/// By its IR and its objects.
std::set<std::string> exported_functions(const Module& module, const BuildContext& context) {
  std::set<std::string> names;
  for (const auto& [path, ir] : module.inputs) {
    for (const auto& [name, lines] : find_lines(ir ? text_of(*ir, context) : "")) {
      if (!lines.is_local) names.insert(name);
    }
    for (const Symbol& symbol : extension_of(path) == ".o" ? read_elf(path).symbols : std::vector<Symbol>()) {
      if (symbol.defined && symbol.global && symbol.function) names.insert(symbol.name);
    }
  }
  return names;
}

void resolve_glob(Signature& call, const Module& module, const BuildContext& context) {
  const std::set<std::string> names = exported_functions(module, context);
  if (names.contains(call.name)) return;
  Strings matches;
  std::ranges::copy_if(names, std::back_inserter(matches), [&](const std::string& name) {
    return matches_any({call.name, "__tvm_ffi_" + call.name}, name);
  });
  if (matches.size() != 1) {
    throw InputError(call.origin, fmt::format("'{}' must match one function of {}, and matches {}{}", call.name,
                                              context.source.shown, matches.empty() ? "none of: " : "",
                                              listed(matches.empty() ? Strings(names.begin(), names.end()) : matches)));
  }
  call.name = matches[0];
}

Portability portability_of(const IrFile& file, const Module& module, std::size_t index, const BuildContext& context) {
  const std::string entry = module.expectation.call ? module.expectation.call->name : "main";
  Strings others;
  for (const Module::Input& other : module.inputs) {
    if (&other != &module.inputs[index]) others.push_back(other.path);
  }
  return read_portability(context.tools(), file, entry, others);
}

std::string list_of(const std::vector<Hazard>& hazards) {
  std::string text;
  for (const Hazard& hazard : std::span(hazards).first(std::min(hazards.size(), kListedHazards)))
    text += "\n    " + describe(hazard);
  return hazards.size() > kListedHazards ? fmt::format("{}\n    and {} more", text, hazards.size() - kListedHazards)
                                         : text;
}

IrFile stored(IrFile file, const std::string& text, std::size_t index, const BuildContext& context) {
  file.path = context.file(fmt::format("adapted{}.ll", index == 0 ? "" : std::to_string(index)));
  file.is_text = true;
  file.digest = fingerprint(text);
  write_file(file.path, text);
  return file;
}

IrFile retarget(const IrFile& file, Module& module, std::size_t index, const BuildContext& context) {
  const Target& target = context.target();
  if (!context.settings.retarget)
    throw InputError({file.shown}, fmt::format("it is for {}, so it cannot run on {}", file.triple, target.name));
  const Portability portability = portability_of(file, module, index, context);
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
  IrFile moved = stored(file, without_target(without_functions(text_of(file, context), dropped)), index, context);
  moved.triple.clear();
  moved.names_layout = false;
  return moved;
}

void edit_input(Module& module, std::size_t index, const BuildContext& context) {
  IrFile file = module.inputs[index].ir.value();
  Strings stubbed;
  for (const auto& [pattern, value] : context.settings.stubs) {
    if (pattern.starts_with("asm ")) stubbed.push_back(pattern);
  }
  if (!stubbed.empty()) file = stored(file, with_calls_for_assembly(text_of(file, context), stubbed), index, context);
  if (!file.triple.empty() && !context.target().matches(file.triple)) file = retarget(file, module, index, context);
  module.inputs[index] = {file.path, file};
}

/// Those that could cause such a failure. clang and flang bake none in, so in their IR an address is the program's own
/// idea.
std::vector<Hazard> baked_addresses(FailureKind failure, const Module& module, const BuildContext& context) {
  std::vector<Hazard> baked;
  if (context.source.form != Case::Form::ir && context.settings.compiler.empty()) return baked;
  for (std::size_t index = 0; index < module.inputs.size(); ++index) {
    const std::optional<IrFile>& file = module.inputs[index].ir;
    if (!file || (file->is_text && !contains(read_file(file->path), "inttoptr"))) continue;
    std::ranges::copy_if(portability_of(*file, module, index, context).hazards, std::back_inserter(baked),
                         [&](const Hazard& hazard) {
                           if (hazard.what != Hazard::What::address) return false;
                           if (failure == FailureKind::compile) return hazard.is_certain;
                           return hazard.is_reached || (failure == FailureKind::link && hazard.is_certain);
                         });
  }
  return baked;
}

}  // namespace

Module adapt(Module module, const BuildContext& context, IrReadings& readings) {
  if (module.is_generated && module.inputs.size() == 1) return module;
  std::optional<Signature>& call = module.expectation.call;
  if (call && call->name.find_first_of("*?[") != std::string::npos) resolve_glob(*call, module, context);
  for (std::size_t index = 0; index < module.inputs.size(); ++index) {
    if (module.inputs[index].ir) edit_input(module, index, context);
  }
  const auto reading_of = [&](const IrFile& file, const std::string& function) -> const IrReading& {
    return readings.get(file.digest + function, [&] { return read_ir(context.tools(), file, function); });
  };
  for (const IrFile& file : context.settings.stubs.empty() ? std::vector<IrFile>() : module.ir_files()) {
    const auto& declared = reading_of(file, "").declared;
    module.declared.insert(declared.begin(), declared.end());
  }
  if (const auto& ir = module.ir(); ir && call && !call->is_packed()) {
    if (const auto& prototype = reading_of(*ir, call->name).prototype; prototype && needs_caller(*prototype)) {
      const IrFile caller = write_caller(*call, *prototype, context);
      module.inputs.push_back({caller.path, caller});
    }
  }
  return module;
}

void rule_out_origin(std::vector<Failure>& failures, const Module& module, const BuildContext& context) {
  using enum FailureKind;
  const auto first_of = [&](const std::vector<FailureKind>& kinds) {
    return std::ranges::find_if(failures, [&](const Failure& failure) { return has(kinds, failure.kind); });
  };
  const auto failure = first_of({compile, link, crash, result, output, timeout});
  if (failure == failures.end()) return;
  const std::string what = fmt::format("{}: {}", name_of(failure->kind), failure->message);
  if (const std::vector<Hazard> baked = baked_addresses(failure->kind, module, context); !baked.empty()) {
    constexpr const char* kAdvice =
        "Have the compiler use symbols instead: start Julia with --image-codegen; in Numba, call C through "
        "types.ExternalFunction rather than ctypes or cffi, and pass arrays as arguments";
    const std::string lead = "it has addresses in the process that made it, where nothing lies here";
    if (failure->kind != compile || failure->signal.empty())
      throw InputError({context.source.shown},
                       fmt::format("{}, and failed ({}):{}\n  {}", lead, what, list_of(baked), kAdvice));
    append(failure->notes, split(fmt::format("{}:{}\n{}", lead, list_of(baked), kAdvice), "\n"));
  }
  if (!module.retargeted_from.empty() && failure->kind == compile && contains(lower_case(what), "calling convention")) {
    throw InputError({context.source.shown},
                     fmt::format("it was made for {}, and its calling convention is not portable to {} ({})",
                                 module.retargeted_from, context.target().name, what));
  }
  if (!module.doubts.empty() && first_of({crash, result, output, timeout}) != failures.end()) {
    throw InputError({context.source.shown}, fmt::format("it failed ({}), but it may not be portable to {}:{}", what,
                                                         context.target().name, list_of(module.doubts)));
  }
}

}  // namespace crossgate
