// The front ends, one for each form of case. Each gives the code under test, and states what is expected of it.
#pragma once

#include "harness/build/module.h"
#include "harness/build/source_compiler.h"

namespace crossgate {

/// What became of the linked sources that gcc does not compile. They come first, since the case may use their modules.
struct LinkedSources {
  std::vector<CompiledSource> compiled;
  std::map<fs::path, Module::Input> inputs;
};
Built<LinkedSources> compile_linked_sources(const BuildContext& context);

/// The built-in compiler, for kernels and graphs.
Built<Module> lower_kernel(const BuildContext& context);
/// clang, flang, or the case's own compiler.
Built<Module> compile_source(const BuildContext& context, const LinkedSources& linked);

/// What the settings ask of any module, with `model` to give the right answer.
Expectation expectation_from(const Settings& settings, const Program* model);
/// The same for another compiler's output, whose model is the case's --reference.
Expectation foreign_expectation(const BuildContext& context);

/// These open a file and refuse one that is for another target, unless it is IR that is to be retargeted.
Module::Input ir_input(const BuildContext& context, const fs::path& file, const std::string& shown,
                       const std::string& described);
Module::Input object_input(const BuildContext& context, const fs::path& file, const std::string& described);

/// What a fused multiply-add, or adding up in another order, is allowed to change.
constexpr double kReorderedTolerance = 1e-4;

}  // namespace crossgate
