#include "harness/build/twin.h"

namespace crossgate {
namespace {

IrFile with_names(IrFile file, const CompileConfig& config, const BuildContext& context) {
  const fs::path text = context.file(".twin.ll");
  if (!file.is_text &&
      !context.tools().run({{config.llvm->tool("opt"), "-S", file.path, "-o", text}}, config.limits).exit.ok())
    return file;
  write_file(text, replace_all(read_file(file.is_text ? file.path : text), "define private ", "define internal "));
  file.path = text;
  return file;
}

bool has_same_functions(const ElfFile& image, const ElfFile& twin) {
  std::set<std::pair<std::uint64_t, std::uint64_t>> extents;
  for (const Symbol& symbol : twin.symbols) extents.emplace(symbol.address, symbol.size);
  return std::ranges::all_of(image.symbols, [&](const Symbol& symbol) {
    return !symbol.function || extents.contains({symbol.address, symbol.size});
  });
}

}  // namespace

std::optional<fs::path> link_twin(const Objects& objects, const Image& image, const BuildContext& context,
                                  const CodegenOverrides& overrides) {
  Strings argv = image.jit ? image.jit->command : image.command;
  if (image.jit) argv.emplace_back("-g");
  bool has_ir = false;
  for (const Objects::Object& object : objects.files) {
    if (!object.ir || !has(argv, object.path)) continue;
    CompileConfig config = config_for(*object.ir, context, overrides);
    config.options.llc_arguments.emplace_back("-force-dwarf-frame-section");
    const fs::path twin = context.file(".twin-" + object.path.filename().string());
    if (compile_ir(context.tools(), config, with_names(*object.ir, config, context), twin, OutputForm::object))
      return std::nullopt;
    std::ranges::replace(argv, object.path.string(), twin.string());
    has_ir = true;
  }
  const fs::path output = context.file(".twin");
  std::ranges::replace(argv, image.path.string(), output.string());
  const Limits& limits = context.settings.limits;
  const bool is_bare = image.jit || argv[0] == context.toolchain().bare_linker[0];
  if ((!has_ir && !image.jit) ||
      !(is_bare ? context.tools().run({argv}, limits, output) : run({argv}, limits)).exit.ok())
    return std::nullopt;
  return has_same_functions(read_elf(image.path), read_elf(output)) ? std::optional(output) : std::nullopt;
}

}  // namespace crossgate
