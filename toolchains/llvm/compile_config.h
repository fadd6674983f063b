// Everything that decides what becomes of a file of IR, and the opt and llc commands that say so.
#pragma once

#include "toolchains/llvm/install.h"
#include "toolchains/llvm/ir_file.h"
#include "toolchains/system/process.h"
#include "toolchains/target.h"

namespace crossgate {

struct Pipeline {
  bool optimises = false;  ///< opt runs before llc
  int level = 0;
  char size = 0;  ///< 's' or 'z', if opt aims for that; the level is then 2

  [[nodiscard]] std::string name() const;
  /// "O2" or "Os"
  [[nodiscard]] std::string flag() const;
  static std::vector<Pipeline> all();
  static std::optional<Pipeline> named(std::string_view name);
  auto operator<=>(const Pipeline&) const = default;
};

/// What the user adds to the target's own settings.
struct CodegenOptions {
  std::string cpu;
  std::string features;
  Strings llc_arguments;
  Strings opt_arguments;
  std::string code_model;  ///< for llc; empty for its own choice
  std::string passes;      ///< for opt, in place of the pipeline's
};

struct CompileConfig {
  const Llvm* llvm = nullptr;
  const Target* target = nullptr;
  Pipeline pipeline;
  CodegenOptions options;
  Limits limits;
  bool is_screening = false;  ///< a crash or a hang is taken as it comes, with no second run to confirm or explain it

  [[nodiscard]] std::string cpu() const { return options.cpu.empty() ? target->cpu : options.cpu; }
  /// The one that the file names, as LLVM spells it, or else the target's.
  [[nodiscard]] std::string triple_for(const IrFile& input) const;
};

/// Without their input and output.
Strings opt_command(const CompileConfig& config, const IrFile& input);
Strings llc_command(const CompileConfig& config, const IrFile& input);

}  // namespace crossgate
