// The front ends, one for each form of case. Each gives the code under test.
#pragma once

#include "harness/build/module.h"
#include "harness/build/source_compiler.h"

namespace crossgate {

/// What became of the linked sources that gcc does not compile. They come first, since the case may use their modules.
struct LinkedSources {
  std::vector<CompiledSource> compiled;
  std::map<fs::path, Module::Input> inputs;
};
Built<LinkedSources> compile_linked_sources(const ProduceRequest& request, const Workplace& workplace);

/// The built-in compiler, for kernels and graphs.
Built<Module> lower_kernel(const ProduceRequest& request, const Workplace& workplace);
/// clang, flang, or the case's own compiler.
Built<Module> compile_source(const ProduceRequest& request, const Workplace& workplace, const LinkedSources& linked);

/// These open a file and refuse one that is for another target, unless it is IR that is to be retargeted.
Module::Input ir_input(const ProduceRequest& request, const Workplace& workplace, const fs::path& file,
                       const std::string& shown, const std::string& described);
Module::Input object_input(const Target& target, const fs::path& file, const std::string& described);

}  // namespace crossgate
