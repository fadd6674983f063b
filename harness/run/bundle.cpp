#include "harness/run/bundle.h"

namespace crossgate {

Digest Store::add(const fs::path& file) {
  return file.empty() ? "" : paths_.emplace(fingerprint_of_file(file), file).first->first;
}

Bundle bundle_of(const Image& image, const fs::path& loader, const ProgramOptions& given, const Limits& limits,
                 Store& store) {
  const bool is_program = image.form == LinkMode::program;
  Bundle bundle{.program = store.add(is_program ? image.path : loader),
                .module = is_program ? "" : store.add(image.jit ? image.jit->library : image.path),
                .has_runtime = image.has_runtime,
                .executable_stack = image.elf.executable_stack,
                .wants_fresh_libc = image.wants_fresh_libc,
                .arguments = given.arguments,
                .environment = given.variables(),
                .input = store.add(given.input),
                .uses_data = image.may_use_files,
                .limits = limits};
  for (const fs::path& library : image.libraries) bundle.libraries.push_back(store.add(library));
  if (!image.jit) return bundle;
  Bundle::Jit& jit = bundle.jit.emplace(Bundle::Jit{store.add(image.path), image.jit->linker.options});
  for (const auto& object : image.jit->linker.objects) jit.objects.push_back(store.add(object));
  return bundle;
}

}  // namespace crossgate
