// What crossgate needs to know about an object file or a linked image.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

struct Symbol {
  std::string name;
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  bool defined = false;
  bool global = false;  ///< or weak
  bool function = false;
  bool visible = false;   ///< from outside the image that it is linked into
  bool indirect = false;  ///< the loader runs code to resolve it
  bool weak = false;
};

/// One that takes room in the running program.
struct Section {
  std::string name;
  std::uint64_t size = 0;
  bool thread_local_data = false;
  bool is_code = false;
};

struct ElfFile {
  int machine = 0;
  int pointer_bytes = 0;
  bool big_endian = false;
  bool is_program = false;                 ///< it is linked, and has an entry point
  bool executable_stack = false;           ///< PT_GNU_STACK asks for one
  bool declines_executable_stack = false;  ///< an object whose .note.GNU-stack says that it needs none
  bool has_landing_pads = false;           ///< it is marked for AArch64's BTI
  std::string attributes;                  ///< the processor's section of them, as it is
  std::vector<Section> sections;
  std::vector<Symbol> symbols;  ///< the dynamic ones, if it is stripped

  [[nodiscard]] bool exports(std::string_view name) const;
  /// The symbols that it uses and does not define.
  [[nodiscard]] Strings imports() const;
  [[nodiscard]] const Symbol* symbol_at(std::uint64_t address) const;
};

/// Throws InputError if the file is not ELF.
ElfFile read_elf(const fs::path& path);

struct LibrarySymbol {
  std::string name;
  std::string version;  ///< empty unless it is the one that a new link would choose
  bool is_data = false;

  bool is_looked_up = false;  ///< by the library itself, which would therefore use a program's own
};
/// What a shared library defines.
std::vector<LibrarySymbol> read_library(const fs::path& library);

}  // namespace crossgate
