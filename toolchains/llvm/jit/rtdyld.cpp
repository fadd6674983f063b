// Drives RuntimeDyld as MCJIT does for another process: it loads each object, and then moves its sections.
#include <llvm/ExecutionEngine/RuntimeDyld.h>
#include <llvm/Object/ELFObjectFile.h>

#include <list>

#include "toolchains/llvm/jit/image.h"

namespace crossgate::jit {
namespace {

namespace object = llvm::object;
using Use = Piece::Use;

template <class Value>
Value take(llvm::Expected<Value> value) {
  if (!value) throw Refusal(llvm::toString(value.takeError()));
  return std::move(*value);
}

/// Like LLVM's own, it has no thread-local storage to give.
class MemoryManager : public llvm::RuntimeDyld::MemoryManager {
 public:
  struct Allocation {
    Piece* piece;
    std::vector<std::uint8_t> room;
    std::uint8_t* start;
  };

  explicit MemoryManager(Image& image) : image_(image) {}

  std::uint8_t* allocateCodeSection(uintptr_t size, unsigned alignment, unsigned /*id*/,
                                    llvm::StringRef name) override {
    return allocate({name.str(), Use::code, size, alignment});
  }
  std::uint8_t* allocateDataSection(uintptr_t size, unsigned alignment, unsigned /*id*/, llvm::StringRef name,
                                    bool is_read_only) override {
    const Use use = is_read_only ? Use::constants : Use::variables;
    return allocate({name.str(), unloaded.contains(name.str()) ? Use::debug : use, size, alignment});
  }
  // The guest finds the tables by their name.
  void registerEHFrames(std::uint8_t* /*bytes*/, std::uint64_t /*address*/, std::size_t /*size*/) override {}
  void deregisterEHFrames() override {}
  bool finalizeMemory(std::string* /*error*/) override { return false; }

  std::set<std::string> unloaded;  ///< the names of sections that are only for tools to read
  std::deque<Allocation> allocations;

 private:
  std::uint8_t* allocate(Piece piece) {
    piece.alignment = std::max<std::uint64_t>(piece.alignment, 1);
    std::vector<std::uint8_t> room(piece.size + piece.alignment);
    std::uint8_t* start = room.data() + llvm::offsetToAlignedAddr(room.data(), llvm::Align(piece.alignment));
    allocations.push_back({&image_.pieces.emplace_back(std::move(piece)), std::move(room), start});
    return start;
  }

  Image& image_;
};

class Resolver : public llvm::JITSymbolResolver {
 public:
  explicit Resolver(const Request& request) : request_(request) {}

  void lookup(const LookupSet& symbols, OnResolvedFunction done) override {
    LookupResult found;
    for (const llvm::StringRef name : symbols)
      found[name] = {request_.address_of(name.str(), !required.contains(name.str())), llvm::JITSymbolFlags::Exported};
    done(std::move(found));
  }
  llvm::Expected<LookupSet> getResponsibilitySet(const LookupSet& symbols) override { return symbols; }
  bool allowsZeroSymbols() override { return true; }

  std::set<std::string> required;  ///< some reference to each is not weak

 private:
  const Request& request_;
};

struct Loaded {
  std::unique_ptr<object::ObjectFile> file;
  std::unique_ptr<llvm::RuntimeDyld::LoadedObjectInfo> sections;
  std::vector<Piece*> pieces;
  std::set<std::string> unknown;  ///< the symbols that no object had defined by then
};

class Linker {
 public:
  Linker(const Request& request, Image& image) : request_(request), image_(image), memory_(image), resolver_(request) {
    dyld_.setProcessAllSections(request.keeps_debug_information);
  }

  std::vector<std::string> link() {
    for (const auto& [name, bytes] : request_.objects) load({bytes, name});
    dyld_.resolveRelocations();
    if (dyld_.hasError()) throw Refusal(dyld_.getErrorString().str());
    for (const auto& [piece, room, start] : memory_.allocations) {
      if (piece->name != ".bss") piece->bytes.assign(start, start + piece->size);
      if (piece->use == Use::debug && !piece->name.starts_with(".debug_")) piece->bytes.clear();
    }
    std::vector<std::string> cuts;
    for (const Loaded& loaded : loaded_) {
      add_definitions(loaded);
      for (const object::SectionRef& table : loaded.file->sections()) add_cuts(loaded, table, cuts);
    }
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
    return cuts;
  }

 private:
  void load(llvm::MemoryBufferRef bytes) {
    Loaded& loaded = loaded_.emplace_back(Loaded{take(object::ObjectFile::createObjectFile(bytes))});
    for (const object::ELFSectionRef section : loaded.file->sections()) {
      if ((section.getFlags() & llvm::ELF::SHF_ALLOC) == 0) memory_.unloaded.insert(take(section.getName()).str());
    }
    for (const object::SymbolRef& symbol : loaded.file->symbols()) {
      const std::string name = take(symbol.getName()).str();
      const auto flags = take(symbol.getFlags());
      if ((flags & object::SymbolRef::SF_Undefined) == 0) continue;
      if ((flags & object::SymbolRef::SF_Weak) == 0) resolver_.required.insert(name);
      if (!dyld_.getSymbol(name)) loaded.unknown.insert(name);
    }
    const auto first = std::ssize(memory_.allocations);
    loaded.sections = dyld_.loadObject(*loaded.file);
    if (dyld_.hasError()) throw Refusal(dyld_.getErrorString().str());
    const auto fresh = llvm::drop_begin(memory_.allocations, first);
    for (const auto& allocation : fresh) loaded.pieces.push_back(allocation.piece);
    // It pads every section that has relocations, for stubs. Debug information is read to its end.
    for (const object::SectionRef& section : loaded.file->sections()) {
      for (Piece* piece : loaded.pieces) {
        if (piece->use == Use::debug && piece->name == take(section.getName())) piece->size = section.getSize();
      }
    }
    image_.place(loaded.pieces);
    for (const auto& [piece, room, start] : fresh) dyld_.mapSectionAddress(start, piece->address);
  }

  /// Zero if no object defines it, or its section is not loaded.
  [[nodiscard]] Address address_of(const Loaded& loaded, const object::SymbolRef& symbol) const {
    if (is_global(symbol)) return dyld_.getSymbol(take(symbol.getName())).getAddress();
    const object::section_iterator section = take(symbol.getSection());
    if (section == loaded.file->section_end() || !is_loaded(*section)) return 0;
    return loaded.sections->getSectionLoadAddress(*section) + take(symbol.getValue());
  }

  static bool is_global(const object::SymbolRef& symbol) {
    return (take(symbol.getFlags()) & object::SymbolRef::SF_Global) != 0;
  }
  static bool is_loaded(const object::ELFSectionRef& section) {
    return (section.getFlags() & llvm::ELF::SHF_ALLOC) != 0;
  }

  void add_definitions(const Loaded& loaded) {
    for (const object::ELFSymbolRef symbol : loaded.file->symbols()) {
      const std::string name = take(symbol.getName()).str();
      const bool is_undefined = (take(symbol.getFlags()) & object::SymbolRef::SF_Undefined) != 0;
      const Address address = is_undefined ? 0 : address_of(loaded, symbol);
      if (address == 0 || symbol.getELFType() == llvm::ELF::STT_SECTION) continue;
      image_.definitions.push_back(
          {name, address, symbol.getSize(), symbol.getELFType() == llvm::ELF::STT_FUNC, is_global(symbol)});
    }
  }

  /// Where a relocation leads, by a rule such as "32", "got 32" or "call 32". Zero if that is not known.
  [[nodiscard]] Address destination_of(const Loaded& loaded, const object::ELFRelocationRef& relocation,
                                       llvm::StringRef rule) const {
    if (relocation.getSymbol() == loaded.file->symbol_end()) return 0;
    const object::SymbolRef symbol = *relocation.getSymbol();
    const std::string name = take(symbol.getName()).str();
    const bool is_table = name == ".TOC." || name == "_GLOBAL_OFFSET_TABLE_";
    if (is_table || rule.starts_with("got") || (rule.starts_with("call") && loaded.unknown.contains(name))) {
      const auto table = std::ranges::find_if(
          loaded.pieces, [](const Piece* piece) { return piece->name == ".got" || piece->name == ".toc"; });
      return table == loaded.pieces.end() ? 0 : (*table)->address;
    }
    Address address = address_of(loaded, symbol);
    if (address == 0 && image_.imports.contains(name)) address = request_.address_of(name, true);
    return address == 0 ? 0 : address + llvm::expectedToOptional(relocation.getAddend()).value_or(0);
  }

  void add_cuts(const Loaded& loaded, const object::SectionRef& table, std::vector<std::string>& cuts) const {
    const object::section_iterator section = take(table.getRelocatedSection());
    if (section == loaded.file->section_end() || !is_loaded(*section)) return;
    for (const object::ELFRelocationRef relocation : table.relocations()) {
      llvm::SmallString<32> type;
      relocation.getTypeName(type);
      const auto known = request_.reaches.find(type.str().str());
      if (known == request_.reaches.end()) continue;
      const llvm::StringRef rule = known->second;
      const Address to = destination_of(loaded, relocation, rule);
      const Address place = loaded.sections->getSectionLoadAddress(*section) + relocation.getOffset();
      const auto value = static_cast<std::int64_t>(rule.starts_with("absolute") ? to : to - place);
      const int bits = std::stoi(rule.substr(rule.rfind(' ') + 1).str());
      if (to == 0 || llvm::isIntN(bits, value)) continue;
      cuts.push_back((type + " in " + place_name(place, take(section->getName())) + ", for " +
                      take(relocation.getSymbol()->getName()) + ", needs " +
                      llvm::Twine(llvm::APInt(64, value, true).getSignificantBits()) + " bits and has " +
                      llvm::Twine(bits))
                         .str());
    }
  }

  [[nodiscard]] std::string place_name(Address place, llvm::StringRef section) const {
    const auto function = std::ranges::find_if(
        image_.definitions, [&](const Definition& one) { return one.is_function && place - one.address < one.size; });
    return function != image_.definitions.end() ? function->name : section.str();
  }

  const Request& request_;
  Image& image_;
  MemoryManager memory_;
  Resolver resolver_;
  llvm::RuntimeDyld dyld_{memory_, resolver_};
  std::list<Loaded> loaded_;
};

}  // namespace

std::vector<std::string> link_with_rtdyld(const Request& request, Image& image) {
  return Linker(request, image).link();
}

}  // namespace crossgate::jit
