// Reads IR through the linked LLVM, in a process of its own.
#pragma once

#include "toolchains/llvm/ir_facts.h"
#include "toolchains/llvm/ir_file.h"
#include "toolchains/system/tool_runner.h"

namespace crossgate {

/// `scratch` receives a copy if the file needs one to be readable by LLVM. Throws InputError.
IrFile open_ir(ToolRunner& tools, const fs::path& path, const std::string& shown, const fs::path& scratch);
/// With the prototype of `function`.
IrReading read_ir(ToolRunner& tools, const IrFile& file, const std::string& function = "");
/// Besides `entry`, it takes any function to be called that one of the files `others` names.
Portability read_portability(ToolRunner& tools, const IrFile& file, const std::string& entry, const Strings& others);
std::string describe(const Hazard& hazard);
/// "file:line  instruction  (where it stands)"
std::string describe(const IrFact& fact);

}  // namespace crossgate
