// Compiles IR with an LLVM's own opt and llc, and says in their words why that failed.
#pragma once

#include "toolchains/llvm/compile_config.h"
#include "toolchains/messages/llvm.h"
#include "toolchains/system/tool_runner.h"

namespace crossgate {

struct CompileFailure {
  enum class Cause : std::uint8_t {
    unreadable,  ///< this LLVM does not accept the file as valid IR
    bad_setup,   ///< it does not know the target, the processor or an option
    refused,     ///< it stopped with an error of its own
    crashed,     ///< or passed the limit on memory or output
    hung,
    killed,  ///< from outside
  };
  Cause cause = Cause::crashed;
  std::string lead;
  std::string output;
  std::optional<Exit> exit;  ///< of a tool that refused or crashed
  std::string words;         ///< the tool's own, which follow `lead`

  [[nodiscard]] std::string message() const { return lead + words; }
};

enum class OutputForm : std::uint8_t { object, assembly, optimised_ir };

/// Naming the frames of a crash takes LLVM a second, and tells the reader of a report nothing.
inline const Strings kLlvmEnvironment{"LLVM_DISABLE_SYMBOLIZATION=1"};

std::optional<CompileFailure> compile_ir(ToolRunner& tools, const CompileConfig& config, const IrFile& input,
                                         const fs::path& output, OutputForm form);

}  // namespace crossgate
