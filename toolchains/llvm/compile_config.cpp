#include "toolchains/llvm/compile_config.h"

#include <fmt/core.h>

#include "toolchains/system/memo.h"

namespace crossgate {
namespace {

/// The first LLVM whose opt takes the data layout from the triple.
constexpr int kInfersLayout = 18;

Strings common_arguments(const std::string& tool, const CompileConfig& config, const IrFile& input) {
  Strings argv{config.llvm->tool(tool)};
  const std::string triple = config.triple_for(input);
  const Strings features = split(config.target->features_for(triple) + "," + config.options.features, ",");
  if (triple != input.triple) argv.push_back("-mtriple=" + triple);
  if (!config.cpu().empty()) argv.push_back("-mcpu=" + config.cpu());
  if (!features.empty()) argv.push_back("-mattr=" + join(features, ","));
  if (!config.target->abi.empty()) argv.push_back("-target-abi=" + config.target->abi);
  argv.emplace_back("-relocation-model=pic");
  return argv;
}

/// An older opt would otherwise assume 64-bit little-endian, and fold offsets and bytes wrongly for other targets.
std::string data_layout(const Llvm& llvm, const std::string& triple) {
  static Memo<Strings, std::string> layouts;
  const Strings argv{llvm.tool("llc"), "-mtriple=" + triple, "-stop-after=finalize-isel", "-o", "-", "/dev/null"};
  return layouts.get(argv, [&] { return target_property(run({.argv = argv}).output, "datalayout"); });
}

}  // namespace

std::string Pipeline::name() const { return (optimises ? "opt-" : "") + flag(); }
std::string Pipeline::flag() const { return size != 0 ? fmt::format("O{}", size) : fmt::format("O{}", level); }

std::vector<Pipeline> Pipeline::all() {
  std::vector<Pipeline> pipelines;
  for (const bool optimises : {false, true}) {
    for (int level = 0; level <= 3; ++level) pipelines.push_back({optimises, level});
  }
  append(pipelines, {{true, 2, 's'}, {true, 2, 'z'}});
  return pipelines;
}

std::optional<Pipeline> Pipeline::named(std::string_view name) {
  const std::vector<Pipeline> pipelines = all();
  const auto found = std::ranges::find(pipelines, name, &Pipeline::name);
  return found == pipelines.end() ? std::nullopt : std::optional(*found);
}

std::string CompileConfig::triple_for(const IrFile& input) const {
  return input.triple.empty() ? target->triple : target->llvm_spelling(input.triple);
}

Strings opt_command(const CompileConfig& config, const IrFile& input) {
  Strings argv = common_arguments("opt", config, input);
  const std::string& passes = config.options.passes;
  argv.push_back("-passes=" + (passes.empty() ? fmt::format("default<{}>", config.pipeline.flag()) : passes));
  if (!input.names_layout && config.llvm->major < kInfersLayout)
    argv.push_back("-data-layout=" + data_layout(*config.llvm, config.triple_for(input)));
  append(argv, config.options.opt_arguments);
  return argv;
}

Strings llc_command(const CompileConfig& config, const IrFile& input) {
  Strings argv = common_arguments("llc", config, input);
  argv.push_back(fmt::format("-O{}", config.pipeline.level));
  append(argv, config.options.llc_arguments);
  if (!config.options.code_model.empty()) argv.push_back("-code-model=" + config.options.code_model);
  return argv;
}

}  // namespace crossgate
