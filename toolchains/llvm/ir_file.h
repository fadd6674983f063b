// A file of LLVM IR, and what can be read from it without LLVM.
#pragma once

#include <map>
#include <vector>

#include "toolchains/system/files.h"

namespace crossgate {

struct IrFile {
  fs::path path;
  std::string shown;  ///< its name in messages
  bool is_text = true;
  std::string triple;  ///< empty if it names none
  bool names_layout = false;
  std::string digest;  ///< of its contents
};

/// By its name alone.
bool is_ir(const fs::path& file);
bool is_bitcode(std::string_view bytes);
bool is_elf(std::string_view bytes);
/// Takes the next word, string or symbol off IR text, past blanks and comments.
std::string_view next_token(std::string_view& text);
/// The string after `target triple =` or `target datalayout =` in IR text, which need not be valid otherwise.
std::string target_property(std::string_view text, std::string_view property);
/// The name in a line that defines or declares a function or a variable; empty for any other line.
std::string global_in(std::string_view line);
/// The result and the parameters in a line that defines or declares a function, less their names and its linkage.
std::string prototype_in(std::string_view line);
/// Whether IR text, which need not be valid otherwise, defines that function as void.
bool defines_void(std::string_view text, const std::string& function);
/// The lines of a function's definition, and of each of those instructions in it.
struct FunctionLines {
  int definition = 0;
  bool is_local = false;  ///< its linkage is private or internal
  std::vector<int> allocas;
  std::vector<int> trampolines;
};
std::map<std::string, FunctionLines> find_lines(std::string_view text);
/// Reads the escapes of a quoted LLVM name: `\\` and two hexadecimal digits.
std::string unescape_name(std::string_view quoted);

}  // namespace crossgate
