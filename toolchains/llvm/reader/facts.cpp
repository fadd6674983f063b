// Reads IR for what bears on the stack, the handle cache and trampolines. It judges nothing.
#include <llvm/ADT/SCCIterator.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/AssemblyAnnotationWriter.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/Support/FormattedStream.h>

#include "toolchains/llvm/reader/reader.h"

namespace crossgate {
namespace {

using What = IrFact::What;
using Values = llvm::SmallPtrSet<const llvm::Value*, 16>;

/// Every value that may hold `start`: through phis, selects, offsets, and variables in memory.
Values carriers_of(const llvm::Value* start) {
  Values found{start};
  std::vector<const llvm::Value*> pending{start};
  const auto add = [&](const llvm::Value* value) {
    if (found.insert(value).second) pending.push_back(value);
  };
  while (!pending.empty()) {
    const llvm::Value* value = pending.back();
    pending.pop_back();
    for (const llvm::User* user : value->users()) {
      if (llvm::isa<llvm::PHINode, llvm::SelectInst, llvm::CastInst, llvm::GetElementPtrInst>(user)) add(user);
      const auto* store = llvm::dyn_cast<llvm::StoreInst>(user);
      if (store == nullptr || store->getValueOperand() != value ||
          llvm::isa<llvm::ConstantData>(store->getPointerOperand()))
        continue;
      for (const llvm::User* reader : store->getPointerOperand()->users()) {
        if (llvm::isa<llvm::LoadInst>(reader)) add(reader);
      }
    }
  }
  return found;
}

/// Whether the alloca runs only while its own earlier result is still null.
bool is_guarded(const llvm::AllocaInst& alloca, const llvm::DominatorTree& dominators) {
  for (const llvm::Value* carrier : carriers_of(&alloca)) {
    for (const llvm::User* user : carrier->users()) {
      const auto* test = llvm::dyn_cast<llvm::ICmpInst>(user);
      if (test == nullptr || !test->isEquality() || !llvm::isa<llvm::ConstantPointerNull>(test->getOperand(1)))
        continue;
      for (const llvm::User* use : test->users()) {
        const auto* branch = llvm::cast<llvm::Instruction>(use);
        // LLVM 23 has other classes for branches than 22.
        if (llvm::StringRef(branch->getOpcodeName()) != "br" || branch->getFunction() != alloca.getFunction()) continue;
        const llvm::BasicBlock* when_null =
            branch->getSuccessor(test->getPredicate() == llvm::CmpInst::ICMP_EQ ? 0 : 1);
        if (dominators.dominates(llvm::BasicBlockEdge(branch->getParent(), when_null), alloca.getParent())) return true;
      }
    }
  }
  return false;
}

/// For each value that may hold a saved stack pointer, the calls that saved it.
using Saves = llvm::DenseMap<const llvm::Value*, std::vector<const llvm::Instruction*>>;

Saves saves_in(const llvm::Function& function) {
  Saves saves;
  for (const auto& instruction : llvm::instructions(function)) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call == nullptr || call->getIntrinsicID() != llvm::Intrinsic::stacksave) continue;
    for (const llvm::Value* carrier : carriers_of(call)) saves[carrier].push_back(call);
  }
  return saves;
}

/// Whether control can come round to an alloca in a loop without restoring a stack pointer that was saved before it.
bool repeats(const llvm::AllocaInst& alloca, const Saves& saves, const llvm::DominatorTree& dominators) {
  if (saves.empty()) return true;
  const auto restores = [&](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call == nullptr || call->getIntrinsicID() != llvm::Intrinsic::stackrestore) return false;
    const auto saved = saves.find(call->getArgOperand(0));
    return saved != saves.end() && llvm::any_of(saved->second, [&](const llvm::Instruction* save) {
             return dominators.dominates(save, &alloca);
           });
  };
  Values seen;
  std::vector<const llvm::Instruction*> pending{alloca.getNextNode()};
  while (!pending.empty()) {
    const llvm::Instruction* next = pending.back();
    pending.pop_back();
    while (next != &alloca && !restores(*next) && !next->isTerminator()) next = next->getNextNode();
    if (next == &alloca) return true;
    if (!next->isTerminator()) continue;
    for (const llvm::BasicBlock* successor : llvm::successors(next)) {
      if (seen.insert(successor).second) pending.push_back(&successor->front());
    }
  }
  return false;
}

/// The bytes from `pointer` to the end of the alloca or global that it points into, if that is known.
std::optional<int> bytes_at(const llvm::Value* pointer, const llvm::DataLayout& layout) {
  llvm::APInt offset(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  const llvm::Value* base = pointer->stripAndAccumulateConstantOffsets(layout, offset, true);
  std::optional<llvm::TypeSize> size;
  if (const auto* alloca = llvm::dyn_cast<llvm::AllocaInst>(base)) size = alloca->getAllocationSize(layout);
  if (const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(base); global != nullptr && !global->isDeclaration()) {
    size = layout.getTypeAllocSize(global->getValueType());
  }
  if (!size || !size->isFixed() || size->getFixedValue() - offset.getZExtValue() > INT_MAX) return std::nullopt;
  return static_cast<int>(size->getFixedValue() - offset.getZExtValue());
}

/// Functions that can reach each other by direct calls have the same number.
using Cycles = llvm::DenseMap<const llvm::Value*, int>;

Cycles cycles_in(llvm::Module& module) {
  Cycles cycles;
  llvm::CallGraph graph(module);
  int number = 0;
  for (auto component = llvm::scc_begin(&graph); !component.isAtEnd(); ++component) {
    ++number;
    for (const llvm::CallGraphNode* node : *component) cycles[node->getFunction()] = number;
  }
  return cycles;
}

/// The facts, and the instruction that each is about.
struct Findings : llvm::AssemblyAnnotationWriter {
  /// Printing one instruction takes as long as going through the module's functions, so all are printed at once.
  void add_text(const llvm::Module& module) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    module.print(stream, this);
    for (auto [fact, instruction] : llvm::zip(facts, instructions))
      fact.instruction = llvm::StringRef(text).substr(offsets[instruction]).split('\n').first.split(", !").first.trim();
  }

  void emitInstructionAnnot(const llvm::Instruction* instruction, llvm::formatted_raw_ostream& stream) override {
    if (const auto wanted = offsets.find(instruction); wanted != offsets.end()) wanted->second = stream.tell();
  }

  std::vector<IrFact> facts;
  std::vector<const llvm::Instruction*> instructions;
  llvm::DenseMap<const llvm::Instruction*, std::size_t> offsets;
};

class FunctionReader {
 public:
  FunctionReader(llvm::Function& function, const Cycles& cycles, llvm::ModuleSlotTracker& slots, Findings& findings)
      : function_(function),
        cycles_(cycles),
        slots_(slots),
        findings_(findings),
        dominators_(function),
        saves_(saves_in(function)) {
    slots.incorporateFunction(function);
    for (auto component = llvm::scc_begin(&function); !component.isAtEnd(); ++component) {
      if (component.hasCycle()) in_cycle_.insert(component->begin(), component->end());
    }
  }

  void read() {
    for (const auto& block : function_) {
      for (const auto& instruction : block) read(instruction);
    }
  }

 private:
  void read(const llvm::Instruction& instruction) {
    if (const auto* alloca = llvm::dyn_cast<llvm::AllocaInst>(&instruction)) {
      if (!alloca->isStaticAlloca()) {
        IrFact& fact = add(classify(*alloca), instruction, allocas_);
        fact.source_line = source_line(instruction);
        fact.has_variable_size = !llvm::isa<llvm::Constant>(alloca->getArraySize());
      }
      ++allocas_;
    } else if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction)) {
      if (load->getPointerOperand()->getName().starts_with(".tvm_func.") &&
          !llvm::isAcquireOrStronger(load->getOrdering())) {
        add(What::unordered_cache_load, instruction);
      }
    } else if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
      if (call->getIntrinsicID() == llvm::Intrinsic::init_trampoline) {
        add(What::trampoline, instruction, trampolines_++).trampoline_bytes =
            bytes_at(call->getArgOperand(0), function_.getDataLayout());
      } else if (is_recursive(*call) && !call->isMustTailCall()) {
        add(What::recursion, instruction).source_line = source_line(instruction);
      }
    }
  }

  [[nodiscard]] bool is_recursive(const llvm::CallBase& call) const {
    const int cycle = cycles_.lookup(&function_);
    return cycle != 0 && cycles_.lookup(call.getCalledOperand()) == cycle;
  }

  [[nodiscard]] What classify(const llvm::AllocaInst& alloca) const {
    if (!in_cycle_.contains(alloca.getParent()))
      return llvm::isa<llvm::Constant>(alloca.getArraySize()) ? What::late_alloca : What::sized_alloca;
    if (!repeats(alloca, saves_, dominators_)) return What::restored_alloca;
    return is_guarded(alloca, dominators_) ? What::guarded_alloca : What::repeated_alloca;
  }

  static std::string source_line(const llvm::Instruction& instruction) {
    const llvm::DILocation* location = instruction.getDebugLoc().get();
    if (location == nullptr || location->getLine() == 0) return "";
    return location->getFilename().str() + ":" + std::to_string(location->getLine());
  }

  IrFact& add(What what, const llvm::Instruction& instruction, int ordinal = 0) {
    const llvm::BasicBlock* block = instruction.getParent();
    findings_.instructions.push_back(&instruction);
    findings_.offsets[&instruction] = 0;
    findings_.facts.push_back({what, function_.getName().str(),
                               block->hasName() ? block->getName().str() : std::to_string(slots_.getLocalSlot(block)),
                               "", ordinal});
    return findings_.facts.back();
  }

  llvm::Function& function_;
  const Cycles& cycles_;
  llvm::ModuleSlotTracker& slots_;
  Findings& findings_;
  llvm::DominatorTree dominators_;
  Saves saves_;
  Values in_cycle_;
  int allocas_ = 0;
  int trampolines_ = 0;
};

}  // namespace

std::vector<IrFact> facts_of(llvm::Module& module) {
  Findings findings;
  const Cycles cycles = cycles_in(module);
  llvm::ModuleSlotTracker slots(&module);
  for (auto& function : module) {
    if (!function.isDeclaration()) FunctionReader(function, cycles, slots, findings).read();
  }
  if (!findings.facts.empty()) findings.add_text(module);
  return std::move(findings.facts);
}

}  // namespace crossgate
