#include "harness/cases/case.h"

#include <fmt/core.h>

#include "harness/cases/comments.h"
#include "harness/cases/languages.h"
#include "harness/cases/walk.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

void read_contents(Case& loaded, const std::string& bytes, bool retarget, const CaseLoader& loader) {
  const std::string extension = extension_of(loaded.path);
  const bool has_compiler =
      std::ranges::find(loaded.directives, "compiler", &Directive::name) != loaded.directives.end();
  if (extension == kKernelExtension) {
    read_kernel(loaded, bytes);
    for (const ScheduleRecord& record :
         loaded.graph ? loaded.graph->schedules.records : std::vector<ScheduleRecord>()) {
      if (!record.target.empty() && std::ranges::count(loader.targets, record.target, &Target::name) == 0)
        throw InputError({record.origin}, "unknown target '" + record.target + "'");
    }
  } else if (extension == ".o") {
    loaded.form = Case::Form::object;
    if (!is_elf(bytes)) throw InputError({loaded.shown}, "not an ELF object");
    const ElfFile object = read_elf(loaded.path);
    const auto target = std::ranges::find_if(loader.targets, [&](const Target& t) { return t.matches(object); });
    if (target == loader.targets.end())
      throw InputError({loaded.shown}, fmt::format("no target has ELF machine {}", object.machine));
    loaded.bound_to = &*target;
  } else if (is_ir(loaded.path)) {
    loaded.ir = open_ir(loader.tools, loaded.path, loaded.shown, loader.scratch);
    if (loaded.ir.triple.empty() || retarget) return;
    loaded.bound_to = find_target(loader.targets, loaded.ir.triple);
    if (loaded.bound_to == nullptr) {
      throw InputError({loaded.shown}, "it is for " + loaded.ir.triple +
                                           ", which is no known target; add one with --target-file, or see --retarget");
    }
  } else if (has_front_end(loaded.path) || has_compiler) {
    loaded.form = Case::Form::source;
  } else {
    throw InputError(
        {loaded.shown},
        "a case is a .kern, .ll, .bc or .o file, or C, C++ or Fortran, or names its compiler (--compiler)");
  }
}

}  // namespace

Strings file_macro_flags(const Case& source, const fs::path& file) {
  const fs::path home = source.directory();
  // What lies in our temporary folder is no original, and its path would keep cells from sharing an object.
  if (file != source.path && is_under(file, fs::temp_directory_path())) return {};
  std::set<fs::path> folders{home, file.parent_path()};
  for (fs::path above = home; !source.suite.empty() && above != source.suite && is_under(above, source.suite);)
    folders.insert(above = above.parent_path());
  Strings flags;
  // The last that fits is taken, so inner folders come after outer ones.
  for (const fs::path& folder : folders) {
    const fs::path from_home = folder == source.path.parent_path() ? "." : folder.lexically_relative(home);
    flags.push_back("-fmacro-prefix-map=" + (folder / "").string() + "=" +
                    (from_home == "." ? "" : (from_home / "").string()));
  }
  return flags;
}

bool is_named_like_case(const fs::path& file) {
  return is_ir(file) || has_front_end(file) || extension_of(file) == kKernelExtension || extension_of(file) == ".o";
}

void read_kernel(Case& loaded, const std::string& text) {
  const Source source{loaded.shown, text};
  loaded.form = Case::Form::kernel;
  if (is_graph(source)) loaded.graph = std::make_shared<Graph>(parse_graph(source));
  loaded.program = std::make_shared<Program>(loaded.graph ? loaded.graph->plain() : parse_program(source));
}

bool links_itself(const Directive& directive, const Case& source) {
  std::error_code ignored;
  return directive.name == "link" && fs::equivalent(directive.directory / directive.value, source.path, ignored);
}

void CaseLoader::load(Case& loaded) const {
  const std::string bytes =
      read_text(loaded.path, extension_of(loaded.path) == kKernelExtension ? kMaxSourceBytes : kMaxFileBytes);
  if (!is_elf(bytes) && !is_bitcode(bytes)) {
    append(loaded.directives, read_directives(bytes, loaded.shown, loaded.path.parent_path()));
    loaded.description = read_description(bytes);
  }
  append(loaded.directives, options);
  std::erase_if(loaded.directives, [&](const Directive& directive) { return links_itself(directive, loaded); });
  // Every directive is tried now, whatever its conditions, so a mistake does not wait for some rare cell.
  Settings trial;
  for (const Directive& directive : loaded.directives) {
    directive.check_conditions(targets);
    trial.apply(directive);
    for (const auto& name : directive.name == "target" ? trial.axes[kTargetAxis] : Strings{}) {
      if (name != "all" && find_target(targets, name) == nullptr)
        throw InputError(directive.origin, "unknown target '" + name + "'");
    }
  }
  read_contents(loaded, bytes, trial.retarget, *this);
}

}  // namespace crossgate
