#include "harness/build/objects.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"

namespace crossgate {
namespace {

void add_object(Objects& objects, const fs::path& path, const std::optional<IrFile>& ir = {}) {
  objects.files.push_back({path, read_elf(path), ir, ir || objects.files.empty()});
  for (const Symbol& symbol : objects.files.back().elf.symbols) {
    if (!symbol.defined) objects.used.insert(symbol.name);
    if (symbol.defined && symbol.global) objects.defined.insert(symbol.name);
  }
}

}  // namespace

Strings Objects::paths() const {
  Strings all;
  for (const Object& object : files) all.push_back(object.path);
  return all;
}

std::int64_t Objects::code_bytes() const {
  std::uint64_t bytes = 0;
  for (const Object& object : files) {
    for (const Section& section : object.elf.sections)
      bytes += object.is_under_test && section.is_code ? section.size : 0;
  }
  return static_cast<std::int64_t>(bytes);
}

bool Objects::may_use_files(const GuestToolchain& toolchain) const {
  const auto is_known = [&](const std::string& name) {
    return toolchain.provides(name) || toolchain.known_libc.contains(name) ||
           (name.starts_with("__") && !toolchain.is_taken(name, false));  // libgcc's
  };
  return any_given || !std::ranges::all_of(undefined(), is_known);
}

Strings Objects::undefined() const {
  Strings names;
  std::ranges::set_difference(used, defined, std::back_inserter(names));
  return names;
}

std::optional<BuildFailure> compile_file(const Module& module, const IrFile& input, const BuildContext& context,
                                         const CompileConfig& config, const fs::path& output, OutputForm form) {
  using Cause = CompileFailure::Cause;
  const auto failure = compile_ir(context.tools(), config, input, output, form);
  if (!failure) return std::nullopt;
  const Cause cause = failure->cause;
  const std::string message = context.tidy(failure->message);
  const bool is_generated = module.is_generated && input.path == module.inputs[0].path;
  if (cause == Cause::killed || (cause == Cause::unreadable && is_generated)) throw EnvironmentError(message);
  if (cause == Cause::unreadable || cause == Cause::bad_setup) throw InputError(message);
  const Failure named{cause == Cause::hung ? FailureKind::timeout : FailureKind::compile, message};
  return BuildFailure{failure->exit ? ended_by(*failure->exit, named) : named, context.tidy(failure->output)};
}

CompileConfig config_for(const IrFile& file, const BuildContext& context, const CodegenOverrides& overrides) {
  CompileConfig config = context.compile_config();
  if (const auto own = overrides.find(file.shown); own != overrides.end()) config.options = own->second;
  return config;
}

Built<Objects> compile(const Module& module, const BuildContext& context, const CodegenOverrides& overrides) {
  Objects objects{.declared = module.declared};
  for (const auto& [path, ir] : module.inputs) {
    if (ir) {
      const fs::path output =
          context.file(objects.files.empty() ? "module.o" : fmt::format("linked{}.o", objects.files.size()));
      const CompileConfig config = config_for(*ir, context, overrides);
      if (auto failure = compile_file(module, *ir, context, config, output, OutputForm::object)) return *failure;
      add_object(objects, output, ir);
    } else if (extension_of(path) == ".a" || is_shared_library(path)) {
      objects.archives.push_back(path);
    } else if (has_front_end(path)) {
      Strings flags = context.settings.linked_source_flags;
      append(flags, file_macro_flags(context.source, path));
      if (const std::string& pads = context.target().landing_pad_flag;
          objects.module().elf.has_landing_pads && !pads.empty())
        flags.push_back(pads);
      add_object(objects, context.toolbox.compile_c(path, context.target(), flags, context.settings.limits));
    } else {
      add_object(objects, path);
      objects.any_given = true;
    }
  }
  objects.any_given |= !objects.archives.empty();
  return objects;
}

}  // namespace crossgate
