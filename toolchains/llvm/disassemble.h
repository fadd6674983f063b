// Reads machine code, with the linked LLVM's llvm-mc, llvm-objdump and llvm-cxxfilt.
#pragma once

#include "toolchains/system/tool_runner.h"
#include "toolchains/target.h"

namespace crossgate {

/// The instruction that `bytes` begin with, or nothing if they begin with none. `directory` receives a file.
std::string disassemble_first(const Target& target, std::span<const std::uint8_t> bytes, const fs::path& directory);
/// Each line of an object's listing, with single blanks between its words.
Strings disassemble_object(ToolRunner& tools, const fs::path& object);
/// The symbols as their languages spell them. One that is not mangled stays as it is.
Strings demangle(ToolRunner& tools, Strings symbols);

}  // namespace crossgate
