#include "harness/build/twin.h"

namespace crossgate {

std::optional<fs::path> link_twin(const Objects& objects, const Image& image, const BuildContext& context,
                                  const CodegenOverrides& overrides) {
  Strings argv = image.command;
  bool has_ir = false;
  for (const Objects::Object& object : objects.files) {
    if (!object.ir || !has(argv, object.path)) continue;
    CompileConfig config = config_for(*object.ir, context, overrides);
    config.options.llc_arguments.emplace_back("-force-dwarf-frame-section");
    const fs::path twin = context.file(".twin-" + object.path.filename().string());
    if (compile_ir(context.tools(), config, *object.ir, twin, OutputForm::object)) return std::nullopt;
    std::ranges::replace(argv, object.path.string(), twin.string());
    has_ir = true;
  }
  const fs::path output = context.file(".twin");
  std::ranges::replace(argv, image.path.string(), output.string());
  const Limits& limits = context.settings.limits;
  const bool is_bare = argv[0] == context.toolchain().bare_linker[0];
  if (!has_ir || !(is_bare ? context.tools().run({argv}, limits, output) : run({argv}, limits)).exit.ok())
    return std::nullopt;
  return output;
}

}  // namespace crossgate
