#include "harness/build/debug_build.h"

#include "toolchains/llvm/edit_ir.h"

namespace crossgate {
namespace {

IrFile with_names(IrFile file, const CompileConfig& config, const Workplace& workplace) {
  const fs::path text = workplace.file(".debug.ll");
  if (!file.is_text &&
      !workplace.tools().run({{config.llvm->tool("opt"), "-S", file.path, "-o", text}}, config.limits).exit.ok())
    return file;
  write_file(text, with_named_functions(read_file(file.is_text ? file.path : text)));
  file.path = text;
  return file;
}

bool has_same_functions(const ElfFile& image, const ElfFile& rebuilt) {
  std::set<std::pair<std::uint64_t, std::uint64_t>> extents;
  for (const Symbol& symbol : rebuilt.symbols) extents.emplace(symbol.address, symbol.size);
  return std::ranges::all_of(image.symbols, [&](const Symbol& symbol) {
    return !symbol.function || extents.contains({symbol.address, symbol.size});
  });
}

}  // namespace

std::optional<fs::path> link_debug_build(const CompileRequest& request, const Objects& objects, const Image& image,
                                         const Workplace& workplace) {
  Strings argv = image.jit ? image.jit->linker.argv(image.path) : image.command;
  if (image.jit) argv.emplace_back("-g");
  bool has_ir = false;
  for (const Objects::Object& object : objects.files) {
    if (!object.ir || !has(argv, object.path)) continue;
    CompileConfig config = request.config_for(*object.ir);
    config.options.llc_arguments.emplace_back("-force-dwarf-frame-section");
    const fs::path rebuilt = workplace.file(".debug-" + object.path.filename().string());
    if (compile_ir(workplace.tools(), config, with_names(*object.ir, config, workplace), rebuilt, OutputForm::object))
      return std::nullopt;
    std::ranges::replace(argv, object.path.string(), rebuilt.string());
    has_ir = true;
  }
  const fs::path output = workplace.file(".debug");
  std::ranges::replace(argv, image.path.string(), output.string());
  const Limits& limits = request.limits;
  const bool is_bare = image.jit || argv[0] == workplace.toolbox.toolchain(*request.config.target).bare_linker[0];
  if ((!has_ir && !image.jit) ||
      !(is_bare ? workplace.tools().run({argv}, limits, output) : run({argv}, limits)).exit.ok())
    return std::nullopt;
  return has_same_functions(read_elf(image.path), read_elf(output)) ? std::optional(output) : std::nullopt;
}

}  // namespace crossgate
