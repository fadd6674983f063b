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

std::string Objects::digest() const {
  std::string all;
  for (const Object& object : files) all += object.is_under_test ? fingerprint_of_file(object.path) : "";
  return fingerprint(all);
}

std::optional<BuildFailure> compile_file(const IrFile& input, const CompileConfig& config, const fs::path& output,
                                         OutputForm form, const Workplace& workplace, bool is_generated) {
  using Cause = CompileFailure::Cause;
  const auto failure = compile_ir(workplace.tools(), config, input, output, form);
  if (!failure) return std::nullopt;
  const Cause cause = failure->cause;
  const std::string message = workplace.tidy(failure->message());
  if (cause == Cause::killed || (cause == Cause::unreadable && is_generated)) throw EnvironmentError(message);
  if (cause == Cause::unreadable || cause == Cause::bad_setup) throw InputError(message);
  using End = Failure::ToolEnd;
  Failure named = tool_failure(cause == Cause::hung ? FailureKind::timeout : FailureKind::compile, failure->lead,
                               workplace.tidy(failure->words));
  named.tool_end = cause == Cause::crashed && failure->exit ? End::crashed : End::stopped;
  if (cause == Cause::refused && declines_openly(failure->words)) named.tool_end = End::declined;
  return BuildFailure{failure->exit ? ended_by(*failure->exit, named) : named, workplace.tidy(failure->output)};
}

CompileConfig CompileRequest::config_for(const IrFile& file) const {
  CompileConfig own = config;
  if (const auto found = overrides.find(file.shown); found != overrides.end()) own.options = found->second;
  return own;
}

Built<Objects> compile(const CompileRequest& request, const Workplace& workplace) {
  const Target& target = *request.config.target;
  Objects objects{.declared = request.module.declared};
  for (const auto& [path, ir, own_flags] : request.module.inputs) {
    if (ir) {
      const bool is_first = objects.files.empty();
      const fs::path output = workplace.file(is_first ? "module.o" : fmt::format("linked{}.o", objects.files.size()));
      if (auto failure = compile_file(*ir, request.config_for(*ir), output, OutputForm::object, workplace,
                                      is_first && request.module.is_generated))
        return *failure;
      add_object(objects, output, ir);
    } else if (extension_of(path) == ".a" || is_shared_library(path)) {
      objects.archives.push_back(path);
    } else if (has_front_end(path)) {
      Strings flags = own_flags;
      append(flags, request.gcc_flags);
      if (objects.module().elf.has_landing_pads && !target.landing_pad_flag.empty())
        flags.push_back(target.landing_pad_flag);
      add_object(objects, workplace.toolbox.compile_c(path, target, flags, request.limits));
    } else {
      add_object(objects, path);
      objects.any_given = true;
    }
  }
  objects.any_given |= !objects.archives.empty();
  return objects;
}

}  // namespace crossgate
