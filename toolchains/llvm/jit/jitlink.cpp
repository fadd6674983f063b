// Drives JITLink as ORC's object layer does, with a graph for each object. Each graph is taken as far as its lookup of
// the symbols that it lacks, and once all have their addresses, each is given its answers.
#include <llvm/Config/llvm-config.h>
#include <llvm/ExecutionEngine/JITLink/JITLink.h>
#include <llvm/ExecutionEngine/JITLink/aarch32.h>

#include "toolchains/llvm/jit/image.h"

namespace crossgate::jit {
namespace {

namespace jitlink = llvm::jitlink;
namespace orc = llvm::orc;
using Graph = std::unique_ptr<jitlink::LinkGraph>;
using Use = Piece::Use;

#if LLVM_VERSION_MAJOR >= 20
std::string text_of(const orc::SymbolStringPtr& name) { return (*name).str(); }

llvm::Expected<Graph> read_graph(llvm::MemoryBufferRef object) {
  static const auto names = std::make_shared<orc::SymbolStringPool>();
  return jitlink::createLinkGraphFromObject(object, names);
}
#else
std::string text_of(llvm::StringRef name) { return name.str(); }

llvm::Expected<Graph> read_graph(llvm::MemoryBufferRef object) { return jitlink::createLinkGraphFromObject(object); }
#endif

Use use_of(const jitlink::Section& section) {
  const auto allows = [&](orc::MemProt access) {
    return (llvm::to_underlying(section.getMemProt()) & llvm::to_underlying(access)) != 0;
  };
  if (section.getMemLifetime() == orc::MemLifetime::NoAlloc) return Use::debug;
  if (allows(orc::MemProt::Exec)) return Use::code;
  return allows(orc::MemProt::Write) ? Use::variables : Use::constants;
}

/// In an order that is the same in every process, which that of JITLink's own sets is not.
std::vector<jitlink::Block*> blocks_of(jitlink::Section& section) {
  std::map<const jitlink::Block*, std::string> names;
  for (const jitlink::Symbol* symbol : section.symbols()) {
    std::string& name = names[&symbol->getBlock()];
    if (symbol->hasName()) name = std::max(name, text_of(symbol->getName()));
  }
  std::vector<jitlink::Block*> blocks(section.blocks().begin(), section.blocks().end());
  std::ranges::sort(blocks, {}, [&](const jitlink::Block* block) {
    const char* in_file = block->isZeroFill() || block->isContentMutable() ? nullptr : block->getContent().data();
    return std::tuple(block->getAddress().getValue(), in_file, std::string_view(names[block]), block->getSize());
  });
  return blocks;
}

/// JITLink has no fixup for these on PowerPC, where a JIT drops debug information before it would need one.
void write_debug_offsets(jitlink::LinkGraph& graph) {
  for (jitlink::Block* block : graph.blocks()) {
    if (use_of(block->getSection()) != Use::debug) continue;
    for (auto edge = block->edges().begin(); edge != block->edges().end();) {
      if (std::string_view(graph.getEdgeKindName(edge->getKind())) != "Pointer32") {
        ++edge;
        continue;
      }
      llvm::support::endian::write32(&block->getMutableContent(graph)[edge->getOffset()],
                                     edge->getTarget().getAddress().getValue() + edge->getAddend(),
                                     graph.getEndianness());
      edge = block->removeEdge(edge);
    }
  }
}

/// What the graphs share.
struct Session {
  const Request& request;
  Image& image;
  std::map<std::string, Address> exported;
  std::vector<llvm::unique_function<void()>> waiting;
  std::string errors;
};

/// The blocks of one graph, each at its offset in a piece.
class Allocation : public jitlink::JITLinkMemoryManager::InFlightAlloc {
 public:
  Allocation(jitlink::LinkGraph& graph, Image& image) {
    std::vector<Piece*> pieces;
    std::vector<jitlink::Section*> sections;
    for (jitlink::Section& section : graph.sections()) sections.push_back(&section);
    std::ranges::sort(sections, {}, &jitlink::Section::getOrdinal);
    for (jitlink::Section* section : sections) {
      Piece* piece = pieces.emplace_back(&image.pieces.emplace_back(Piece{section->getName().str(), use_of(*section)}));
      for (jitlink::Block* block : blocks_of(*section)) {
        const std::uint64_t offset = jitlink::alignToBlock(piece->size, *block);
        piece->size = offset + block->getSize();
        piece->alignment = std::max(piece->alignment, block->getAlignment());
        blocks_.push_back({block, piece, offset});
      }
    }
    image.place(pieces);
    for (const auto& [block, piece, offset] : blocks_) {
      block->setAddress(orc::ExecutorAddr(piece->address + offset));
      if (!block->isZeroFill()) block->setMutableContent(block->getMutableContent(graph));
    }
  }

  void abandon(OnAbandonedFunction done) override { done(llvm::Error::success()); }

  void finalize(OnFinalizedFunction done) override {
    for (const auto& [block, piece, offset] : blocks_) {
      if (block->isZeroFill()) continue;
      piece->bytes.resize(piece->size);
      piece->bytes.replace(offset, block->getSize(), block->getContent().data(), block->getSize());
    }
    done(jitlink::JITLinkMemoryManager::FinalizedAlloc());
  }

 private:
  struct Placed {
    jitlink::Block* block;
    Piece* piece;
    std::uint64_t offset;
  };
  std::vector<Placed> blocks_;
};

class MemoryManager : public jitlink::JITLinkMemoryManager {
 public:
  explicit MemoryManager(Image& image) : image_(image) {}

  void allocate(const jitlink::JITLinkDylib* /*dylib*/, jitlink::LinkGraph& graph, OnAllocatedFunction done) override {
    done(std::make_unique<Allocation>(graph, image_));
  }
  void deallocate(std::vector<FinalizedAlloc> /*allocations*/, OnDeallocatedFunction done) override {
    done(llvm::Error::success());
  }

 private:
  Image& image_;
};

class Context : public jitlink::JITLinkContext {
 public:
  explicit Context(Session& session) : JITLinkContext(nullptr), session_(session), memory_(session.image) {}

  jitlink::JITLinkMemoryManager& getMemoryManager() override { return memory_; }
  void notifyFailed(llvm::Error error) override { session_.errors += llvm::toString(std::move(error)) + "\n"; }
  void notifyFinalized(jitlink::JITLinkMemoryManager::FinalizedAlloc /*allocation*/) override {}

  [[nodiscard]] jitlink::LinkGraphPassFunction getMarkLivePass(const llvm::Triple& /*triple*/) const override {
    return [keeps_debug = session_.request.keeps_debug_information](jitlink::LinkGraph& graph) {
      for (jitlink::Section& section : graph.sections()) {
        if (use_of(section) == Use::debug && !keeps_debug) continue;
        for (jitlink::Block* block : section.blocks()) graph.addAnonymousSymbol(*block, 0, 0, false, true);
      }
      for (jitlink::Symbol* symbol : graph.defined_symbols()) {
        if (use_of(symbol->getBlock().getSection()) != Use::debug) symbol->setLive(true);
      }
      return llvm::Error::success();
    };
  }

  llvm::Error notifyResolved(jitlink::LinkGraph& graph) override {
    write_debug_offsets(graph);
    const bool has_thumb = graph.getTargetTriple().isARM() || graph.getTargetTriple().isThumb();
    for (const jitlink::Symbol* symbol : graph.defined_symbols()) {
      if (!symbol->hasName() || use_of(symbol->getBlock().getSection()) == Use::debug) continue;
      const bool is_thumb = has_thumb && (symbol->getTargetFlags() & jitlink::aarch32::ThumbSymbol) != 0;
      const Definition& defined = session_.image.definitions.emplace_back(
          Definition{text_of(symbol->getName()), symbol->getAddress().getValue() + (is_thumb ? 1 : 0),
                     symbol->getSize(), symbol->isCallable(), symbol->getScope() != jitlink::Scope::Local});
      if (defined.is_global) session_.exported[defined.name] = defined.address;
    }
    return llvm::Error::success();
  }

  void lookup(const LookupMap& symbols, std::unique_ptr<jitlink::JITLinkAsyncLookupContinuation> next) override {
    session_.waiting.emplace_back([&session = session_, symbols, next = std::move(next)] {
      jitlink::AsyncLookupResult found;
      for (const auto& [symbol, flags] : symbols) {
        const auto own = session.exported.find(text_of(symbol));
        const bool is_weak = flags == jitlink::SymbolLookupFlags::WeaklyReferencedSymbol;
        const Address address =
            own != session.exported.end() ? own->second : session.request.address_of(text_of(symbol), is_weak);
        if (address != 0) found[symbol] = {orc::ExecutorAddr(address), llvm::JITSymbolFlags::Exported};
      }
      next->run(std::move(found));
    });
  }

 private:
  Session& session_;
  MemoryManager memory_;
};

/// Of several definitions of a name, the strong one stays, or else the first.
void choose_definitions(const std::vector<Graph>& graphs) {
  std::map<std::string, std::pair<jitlink::LinkGraph*, jitlink::Symbol*>> chosen;
  for (const Graph& graph : graphs) {
    const std::vector<jitlink::Symbol*> symbols(graph->defined_symbols().begin(), graph->defined_symbols().end());
    for (jitlink::Symbol* symbol : symbols) {
      if (!symbol->hasName() || symbol->getScope() == jitlink::Scope::Local) continue;
      std::pair loser(graph.get(), symbol);
      const auto [known, is_new] = chosen.emplace(text_of(symbol->getName()), loser);
      if (is_new) continue;
      if (symbol->getLinkage() == jitlink::Linkage::Strong) std::swap(known->second, loser);
      if (loser.second->getLinkage() == jitlink::Linkage::Strong)
        throw Refusal("Duplicate definition of symbol '" + known->first + "'");
      loser.first->makeExternal(*loser.second);
    }
  }
}

}  // namespace

void link_with_jitlink(const Request& request, Image& image) {
  std::vector<Graph> graphs;
  for (const auto& [name, bytes] : request.objects) {
    llvm::Expected<Graph> graph = read_graph({bytes, name});
    if (!graph) throw Refusal(llvm::toString(graph.takeError()));
    graphs.push_back(std::move(*graph));
  }
  choose_definitions(graphs);
  Session session{request, image};
  for (Graph& graph : graphs) jitlink::link(std::move(graph), std::make_unique<Context>(session));
  for (auto& resume : session.waiting) {
    if (session.errors.empty()) resume();
  }
  if (!session.errors.empty()) throw Refusal(session.errors);
}

}  // namespace crossgate::jit
