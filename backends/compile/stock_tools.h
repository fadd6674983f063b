// Compiles with the real opt and llc, and says in their words why that failed.
#pragma once

#include "backends/compile/compiler.h"

namespace crossgate {

std::optional<CompileFailure> compile_with_stock_tools(const CompileConfig& config, const IrFile& input,
                                                       const fs::path& output, Compiler::Form form);

}  // namespace crossgate
