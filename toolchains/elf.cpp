#include "toolchains/elf.h"

#include <gelf.h>

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <set>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

/// A file in memory, and libelf's view of it.
struct OpenElf {
  explicit OpenElf(const fs::path& path) : bytes(read_file(path)) {
    [[maybe_unused]] static const auto version = elf_version(EV_CURRENT);
    elf.reset(elf_memory(bytes.data(), bytes.size()));
    if (gelf_getehdr(elf.get(), &header) == nullptr) throw InputError({path.string()}, "not an ELF file");
  }

  std::string bytes;
  std::unique_ptr<Elf, int (*)(Elf*)> elf{nullptr, elf_end};
  GElf_Ehdr header{};
};

std::string_view name_of(Elf* elf, const GElf_Shdr& section) {
  std::size_t names = 0;
  const char* name = elf_getshdrstrndx(elf, &names) == 0 ? elf_strptr(elf, names, section.sh_name) : nullptr;
  return name != nullptr ? name : "";
}

/// In PowerPC's ELFv1 a function's symbol names its descriptor, whose first word is the address of the code.
std::uint64_t address_of(Elf* elf, const GElf_Sym& symbol) {
  Elf_Scn* section = elf_getscn(elf, symbol.st_shndx);
  GElf_Shdr header;
  if (gelf_getshdr(section, &header) == nullptr || header.sh_addr == 0 || name_of(elf, header) != ".opd")
    return symbol.st_value;
  const auto offset = static_cast<std::int64_t>(header.sh_offset + symbol.st_value - header.sh_addr);
  const Elf_Data* word = elf_getdata_rawchunk(elf, offset, sizeof(std::uint64_t), ELF_T_XWORD);
  return word != nullptr ? *static_cast<const std::uint64_t*>(word->d_buf) : symbol.st_value;
}

void read_symbols(Elf* elf, Elf_Scn* section, const GElf_Shdr& header, ElfFile& file) {
  file.symbols.clear();
  Elf_Data* data = elf_getdata(section, nullptr);
  GElf_Sym symbol;
  for (int i = 1; gelf_getsym(data, i, &symbol) != nullptr; ++i) {
    const char* name = elf_strptr(elf, header.sh_link, symbol.st_name);
    if (name == nullptr || *name == '\0') continue;
    const int type = GELF_ST_TYPE(symbol.st_info);
    const int visibility = GELF_ST_VISIBILITY(symbol.st_other);
    // The lowest bit of a Thumb function only says that it is one.
    if (file.machine == EM_ARM && type == STT_FUNC) symbol.st_value &= ~GElf_Addr{1};
    file.symbols.push_back({name, address_of(elf, symbol), symbol.st_size, symbol.st_shndx != SHN_UNDEF,
                            GELF_ST_BIND(symbol.st_info) != STB_LOCAL, type == STT_FUNC,
                            visibility == STV_DEFAULT || visibility == STV_PROTECTED, type == STT_GNU_IFUNC,
                            GELF_ST_BIND(symbol.st_info) == STB_WEAK});
  }
}

bool marks_landing_pads(Elf_Data* notes) {
  GElf_Nhdr note;
  std::size_t name = 0;
  std::size_t at = 0;
  if (gelf_getnote(notes, 0, &note, &name, &at) == 0 || note.n_type != NT_GNU_PROPERTY_TYPE_0) return false;
  // A property is its type, its size, and its bytes, padded to eight.
  for (const std::size_t end = at + note.n_descsz; at + 12 <= end;) {
    std::array<std::uint32_t, 3> property{};
    std::memcpy(property.data(), static_cast<const char*>(notes->d_buf) + at, sizeof property);
    const auto [type, size, bits] = property;
    if (type == GNU_PROPERTY_AARCH64_FEATURE_1_AND) return (bits & GNU_PROPERTY_AARCH64_FEATURE_1_BTI) != 0;
    at += 8 + ((std::size_t{size} + 7) / 8 * 8);
  }
  return false;
}

}  // namespace

bool ElfFile::exports(std::string_view name) const {
  return std::ranges::any_of(symbols, [&](const Symbol& s) { return s.defined && s.global && s.name == name; });
}

Strings ElfFile::imports() const {
  Strings names;
  for (const Symbol& symbol : symbols) {
    if (!symbol.defined) names.push_back(symbol.name);
  }
  return names;
}

const Symbol* ElfFile::symbol_at(std::uint64_t address) const {
  const auto found = std::ranges::find_if(
      symbols, [&](const Symbol& s) { return s.defined && address >= s.address && address - s.address < s.size; });
  return found == symbols.end() ? nullptr : &*found;
}

ElfFile read_elf(const fs::path& path) {
  const auto [bytes, elf, header] = OpenElf(path);
  ElfFile file{.machine = header.e_machine,
               .pointer_bytes = header.e_ident[EI_CLASS] == ELFCLASS64 ? 8 : 4,
               .big_endian = header.e_ident[EI_DATA] == ELFDATA2MSB,
               .is_program = header.e_type != ET_REL && header.e_entry != 0};
  GElf_Phdr segment;
  for (int i = 0; i < header.e_phnum && gelf_getphdr(elf.get(), i, &segment) != nullptr; ++i) {
    if (segment.p_type == PT_GNU_STACK) file.executable_stack = (segment.p_flags & PF_X) != 0;
  }
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
    GElf_Shdr section_header;
    if (gelf_getshdr(section, &section_header) == nullptr) continue;
    if (section_header.sh_type == SHT_SYMTAB || (section_header.sh_type == SHT_DYNSYM && file.symbols.empty()))
      read_symbols(elf.get(), section, section_header, file);
    const std::string name(name_of(elf.get(), section_header));
    const auto flags = section_header.sh_flags;
    if (name == ".note.GNU-stack") file.declines_executable_stack = (flags & SHF_EXECINSTR) == 0;
    if (name == ".note.gnu.property" && file.machine == EM_AARCH64)
      file.has_landing_pads = marks_landing_pads(elf_getdata(section, nullptr));
    if (name.ends_with(".attributes") && section_header.sh_offset < bytes.size())
      file.attributes = bytes.substr(section_header.sh_offset, section_header.sh_size);
    if ((flags & SHF_ALLOC) != 0)
      file.sections.push_back({name, section_header.sh_size, (flags & SHF_TLS) != 0, (flags & SHF_EXECINSTR) != 0});
  }
  return file;
}

std::vector<LibrarySymbol> read_library(const fs::path& library) {
  const auto [bytes, elf, header] = OpenElf(library);
  std::map<GElf_Word, Elf_Data*> tables;
  std::set<int> relocated;
  std::size_t strings = 0;
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf.get(), section)) != nullptr;) {
    GElf_Shdr table;
    if (gelf_getshdr(section, &table) == nullptr) continue;
    Elf_Data* data = tables[table.sh_type] = elf_getdata(section, nullptr);
    GElf_Rel bare;
    GElf_Rela full;
    for (int i = 0; gelf_getrel(data, i, &bare) != nullptr; ++i) relocated.insert(GELF_R_SYM(bare.r_info));
    for (int i = 0; gelf_getrela(data, i, &full) != nullptr; ++i) relocated.insert(GELF_R_SYM(full.r_info));
    if (table.sh_type == SHT_DYNSYM) strings = table.sh_link;
  }
  const auto text_at = [&, file = elf.get()](std::size_t offset) {
    const char* text = elf_strptr(file, strings, offset);
    return std::string(text != nullptr ? text : "");
  };
  std::map<GElf_Versym, std::string> versions;
  GElf_Verdef definition;
  GElf_Verdaux name;
  for (int at = 0; gelf_getverdef(tables[SHT_GNU_verdef], at, &definition) != nullptr &&
                   gelf_getverdaux(tables[SHT_GNU_verdef], at + static_cast<int>(definition.vd_aux), &name) != nullptr;
       at += static_cast<int>(definition.vd_next)) {
    if ((definition.vd_flags & VER_FLG_BASE) == 0) versions[definition.vd_ndx] = text_at(name.vda_name);
    if (definition.vd_next == 0) break;
  }
  std::vector<LibrarySymbol> symbols;
  GElf_Sym symbol;
  GElf_Versym number = 0;
  for (int i = 1; gelf_getsym(tables[SHT_DYNSYM], i, &symbol) != nullptr &&
                  gelf_getversym(tables[SHT_GNU_versym], i, &number) != nullptr;
       ++i) {
    // The number of an older version has its top bit set.
    const auto version = versions.find(number);
    if (symbol.st_shndx == SHN_UNDEF) continue;
    symbols.push_back({text_at(symbol.st_name), version != versions.end() ? version->second : "",
                       GELF_ST_TYPE(symbol.st_info) == STT_OBJECT, relocated.contains(i)});
  }
  return symbols;
}

}  // namespace crossgate
