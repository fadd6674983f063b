#include "toolchains/llvm/jit/image.h"

#include <gelf.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace crossgate::jit {
namespace {

using Use = Piece::Use;

constexpr std::uint64_t kLargestPage = 65536;

Address aligned(Address address, std::uint64_t alignment) { return (address + alignment - 1) / alignment * alignment; }

template <class Result>
Result checked(Result result) {
  if (!result) throw std::runtime_error(std::string("cannot make the image: ") + elf_errmsg(-1));
  return result;
}

/// Of constructors or destructors, from a name such as ".init_array.00101". Those with none come last.
long priority_of(const Piece& piece) {
  const auto dot = piece.name.find("_array.");
  return dot == std::string::npos ? 65536 : std::strtol(piece.name.substr(dot + 7).c_str(), nullptr, 10);
}

GElf_Word type_of(const Piece& piece, int machine) {
  if (piece.name.starts_with(".init_array")) return SHT_INIT_ARRAY;
  if (piece.name.starts_with(".fini_array")) return SHT_FINI_ARRAY;
  if (piece.name.starts_with(".ARM.exidx") && machine == EM_ARM) return SHT_ARM_EXIDX;
  return piece.bytes.empty() ? SHT_NOBITS : SHT_PROGBITS;
}

class ElfWriter {
 public:
  explicit ElfWriter(std::string object) {
    elf_version(EV_CURRENT);
    const Handle like(checked(elf_memory(object.data(), object.size())), elf_end);
    checked(gelf_getehdr(like.get(), &header_));
    elf_.reset(checked(elf_begin(file_, ELF_C_WRITE, nullptr)));
    checked(gelf_newehdr(elf_.get(), header_.e_ident[EI_CLASS]));
    header_.e_type = ET_EXEC;
    header_.e_shoff = header_.e_shnum = header_.e_shstrndx = 0;
    checked(gelf_update_ehdr(elf_.get(), &header_));
  }

  /// They say only what to map. The bytes are in the sections.
  void add_segments(const std::vector<Segment>& segments) {
    if (!segments.empty()) checked(gelf_newphdr(elf_.get(), segments.size()));
    for (int index = 0; const auto& [use, address, size] : segments) {
      const GElf_Word flags = PF_R | (use == Use::code ? PF_X : 0) | (use == Use::variables ? PF_W : 0);
      GElf_Phdr segment{.p_type = PT_LOAD, .p_flags = flags, .p_vaddr = address, .p_memsz = size, .p_align = 1};
      checked(gelf_update_phdr(elf_.get(), index++, &segment));
    }
  }

  void add_pieces(const std::deque<Piece>& pieces) {
    std::vector<const Piece*> loaded;
    std::map<std::string, std::string> debug;
    for (const Piece& piece : pieces) {
      if (piece.use == Use::debug && !piece.bytes.empty()) debug[piece.name] += piece.bytes;
      if (piece.use != Use::debug && piece.size > 0) loaded.push_back(&piece);
    }
    std::ranges::stable_sort(loaded, {}, [](const Piece* piece) { return priority_of(*piece); });
    for (const Piece* piece : loaded) {
      const GElf_Xword flags =
          SHF_ALLOC | (piece->use == Use::code ? SHF_EXECINSTR : 0) | (piece->use == Use::variables ? SHF_WRITE : 0);
      const GElf_Shdr header{
          .sh_type = type_of(*piece, header_.e_machine), .sh_flags = flags, .sh_addr = piece->address};
      Elf_Scn* section = add_section(piece->name, header, piece->bytes);
      last_data_->d_size = piece->size;
      sections_[piece->address] = elf_ndxscn(section);
    }
    for (const auto& [name, bytes] : debug) add_section(name, {.sh_type = SHT_PROGBITS}, bytes);
  }

  void add_symbols(std::vector<Definition> definitions, const std::map<std::string, bool>& imports) {
    const auto globals = std::ranges::stable_partition(definitions, std::not_fn(&Definition::is_global));
    const std::size_t size = gelf_fsize(elf_.get(), ELF_T_SYM, 1, EV_CURRENT);
    const GElf_Shdr header{.sh_type = SHT_SYMTAB,
                           .sh_info = static_cast<GElf_Word>(1 + definitions.size() - globals.size()),
                           .sh_entsize = size};
    Elf_Scn* table =
        add_section(".symtab", header, std::string((1 + definitions.size() + imports.size()) * size, '\0'));
    last_data_->d_type = ELF_T_SYM;
    int index = 0;
    const auto add = [&](const std::string& name, int binding, int type, GElf_Sym symbol) {
      symbol.st_name = add_name(name);
      symbol.st_info = GELF_ST_INFO(binding, type);
      checked(gelf_update_sym(last_data_, ++index, &symbol));
    };
    for (const auto& [name, address, bytes, is_function, is_global] : definitions) {
      const auto after = sections_.upper_bound(address);
      const auto section = static_cast<GElf_Section>(after == sections_.begin() ? SHN_ABS : std::prev(after)->second);
      add(name, is_global ? STB_GLOBAL : STB_LOCAL, is_function ? STT_FUNC : STT_NOTYPE,
          {.st_shndx = section, .st_value = address, .st_size = bytes});
    }
    for (const auto& [name, is_weak] : imports) add(name, is_weak ? STB_WEAK : STB_GLOBAL, STT_NOTYPE, {});

    // One table holds the names of both sections and symbols.
    const std::size_t strings = elf_ndxscn(add_section(".strtab", {.sh_type = SHT_STRTAB}, ""));
    last_data_->d_buf = names_.data();
    last_data_->d_size = names_.size();
    GElf_Shdr linked;
    checked(gelf_getshdr(table, &linked))->sh_link = strings;
    checked(gelf_update_shdr(table, &linked));
    checked(gelf_getehdr(elf_.get(), &header_))->e_shstrndx = strings;
    checked(gelf_update_ehdr(elf_.get(), &header_));
  }

  std::string bytes() {
    const auto size = elf_update(elf_.get(), ELF_C_WRITE);
    checked(size > 0);
    const void* written = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file_, 0);
    checked(written != MAP_FAILED);
    return {static_cast<const char*>(written), static_cast<std::size_t>(size)};
  }

 private:
  using Handle = std::unique_ptr<Elf, int (*)(Elf*)>;

  GElf_Word add_name(const std::string& name) {
    names_.append(name).push_back('\0');
    return names_.size() - name.size() - 1;
  }

  Elf_Scn* add_section(const std::string& name, GElf_Shdr header, const std::string& bytes) {
    Elf_Scn* section = checked(elf_newscn(elf_.get()));
    header.sh_name = add_name(name);
    checked(gelf_update_shdr(section, &header));
    last_data_ = checked(elf_newdata(section));
    last_data_->d_buf = contents_.emplace_back(bytes).data();
    last_data_->d_size = bytes.size();
    last_data_->d_align = sizeof(Address);
    return section;
  }

  int file_ = memfd_create("image", 0);
  Handle elf_{nullptr, elf_end};
  GElf_Ehdr header_{};
  std::string names_{'\0'};
  std::deque<std::string> contents_;
  Elf_Data* last_data_ = nullptr;
  std::map<Address, std::size_t> sections_;
};

}  // namespace

void Image::place(std::span<Piece* const> placed) {
  for (const Use use : {Use::code, Use::constants, Use::variables}) {
    const Address start = next_;
    for (Piece* piece : placed) {
      if (piece->use != use) continue;
      piece->address = aligned(next_, piece->alignment);
      // libgcc reads unwind tables up to a word of zero, which JITLink does not add on every target.
      next_ = piece->address + piece->size + (piece->name == ".eh_frame" ? sizeof(std::uint32_t) : 0);
    }
    if (next_ > start) segments.push_back({use, start, next_ - start});
    // No two segments are a multiple of the gap apart, so an address that was cut short falls in none.
    next_ = aligned(next_ + (use == Use::constants ? 0 : gap_), kLargestPage);
  }
  for (Piece* piece : placed) {
    if (piece->use == Use::debug) piece->address = (debug_sizes_[piece->name] += piece->size) - piece->size;
  }
}

std::string Image::as_elf(std::string_view object) const {
  ElfWriter writer{std::string(object)};
  writer.add_segments(segments);
  writer.add_pieces(pieces);
  writer.add_symbols(definitions, imports);
  return writer.bytes();
}

}  // namespace crossgate::jit
