#include "toolchains/frames/code_file.h"

#include <elfutils/libdw.h>
#include <fmt/core.h>

#include "toolchains/frames/arm_table.h"
#include "toolchains/frames/dwarf_table.h"
#include "toolchains/system/errors.h"

namespace crossgate {

CodeFile::CodeFile(fs::path file, const std::string& preferred) : path(std::move(file)), elf_(nullptr, elf_end) {
  try {
    functions_ = read_elf(path).symbols;
    bytes_ = read_file(path);
  } catch (const InputError&) {
    return;
  }
  std::erase_if(functions_, [](const Symbol& symbol) { return !symbol.defined || !symbol.function; });
  // Of several names for one function, the last is the one that a programmer would have written.
  std::ranges::sort(functions_, {}, [&](const Symbol& symbol) {
    return std::tuple(symbol.address, symbol.name == preferred, symbol.global, !symbol.name.starts_with('_'),
                      -std::ssize(symbol.name));
  });
  elf_.reset(elf_memory(bytes_.data(), bytes_.size()));
  std::size_t names = 0;
  elf_getshdrstrndx(elf_.get(), &names);
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf_.get(), section)) != nullptr;) {
    GElf_Shdr header;
    const char* name =
        gelf_getshdr(section, &header) != nullptr ? elf_strptr(elf_.get(), names, header.sh_name) : nullptr;
    if (name == nullptr || std::string_view(name) != ".eh_frame") continue;
    exception_tables_.emplace_back(dwarf_getcfi_elf(elf_.get()), dwarf_cfi_end);
    // libdw takes the first section of that name.
    header.sh_name = 0;
    gelf_update_shdr(section, &header);
  }
}

Unwound CodeFile::step_by_exception_tables(Address address, const Target& target, const StackMemory& memory,
                                           Registers& registers) const {
  for (const auto& table : exception_tables_) {
    if (const Unwound step = step_by_dwarf(table.get(), address, target, memory, registers); step != Unwound::no_table)
      return step;
  }
  return Unwound::no_table;
}

const Symbol* CodeFile::function_at(Address address) const {
  const auto after = std::ranges::upper_bound(functions_, address, {}, &Symbol::address);
  if (after == functions_.begin()) return nullptr;
  const Symbol& function = after[-1];
  // Assembly often gives no size.
  const bool reaches_next = function.size == 0 && after != functions_.end();
  return reaches_next || address - function.address < function.size ? &function : nullptr;
}

Dwarf* CodeFile::debug_information() const {
  if (!dwarf_) dwarf_.emplace(dwarf_begin_elf(elf_.get(), DWARF_C_READ, nullptr), dwarf_end);
  return dwarf_->get();
}

std::string CodeFile::line_at(Address address) const {
  const std::scoped_lock lock(mutex_);
  Dwarf_Die unit;
  // LLVM writes no index of the units' addresses.
  for (Dwarf_CU* next = nullptr;
       dwarf_get_units(debug_information(), next, &next, nullptr, nullptr, &unit, nullptr) == 0;) {
    Dwarf_Line* line = dwarf_haspc(&unit, address) == 1 ? dwarf_getsrc_die(&unit, address) : nullptr;
    const char* file = dwarf_linesrc(line, nullptr, nullptr);
    if (int number = 0; file != nullptr && dwarf_lineno(line, &number) == 0 && number > 0)
      return fmt::format("{}:{}", fs::path(file).filename().string(), number);
  }
  return {};
}

Unwound CodeFile::step_as_exception(Address address, const Target& target, const StackMemory& memory,
                                    Registers& registers) const {
  const std::scoped_lock lock(mutex_);
  if (target.elf_machine != EM_ARM) return step_by_exception_tables(address, target, memory, registers);
  std::pair<Address, Address> index;
  std::map<Address, std::string> parts;
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf_.get(), section)) != nullptr;) {
    GElf_Shdr header;
    if (gelf_getshdr(section, &header) == nullptr || header.sh_offset > bytes_.size()) continue;
    if (header.sh_type == SHT_ARM_EXIDX) index = {header.sh_addr, header.sh_size};
    if ((header.sh_flags & ~SHF_LINK_ORDER) == SHF_ALLOC)
      parts[header.sh_addr] = bytes_.substr(header.sh_offset, header.sh_size);
  }
  return step_by_arm_index({target, std::move(parts)}, index, address, memory, registers);
}

Unwound CodeFile::step(Address address, const Target& target, const StackMemory& memory, Registers& registers) const {
  const std::scoped_lock lock(mutex_);
  const Unwound step = step_by_exception_tables(address, target, memory, registers);
  if (step != Unwound::no_table) return step;
  return step_by_dwarf(dwarf_getcfi(debug_information()), address, target, memory, registers);
}

}  // namespace crossgate
