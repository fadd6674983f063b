// Reads IR for what bears on the stack, the handle cache and trampolines. It judges nothing.
#include <llvm/ADT/SCCIterator.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>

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
        const auto* branch = llvm::dyn_cast<llvm::BranchInst>(use);
        if (branch == nullptr || branch->getFunction() != alloca.getFunction()) continue;
        const llvm::BasicBlock* when_null =
            branch->getSuccessor(test->getPredicate() == llvm::CmpInst::ICMP_EQ ? 0 : 1);
        if (dominators.dominates(llvm::BasicBlockEdge(branch->getParent(), when_null), alloca.getParent())) return true;
      }
    }
  }
  return false;
}

/// Whether control can come round to the alloca again without restoring a stack pointer that was saved before it.
bool repeats(const llvm::AllocaInst& alloca, const llvm::DominatorTree& dominators) {
  Values saved_before;
  for (const auto& block : *alloca.getFunction()) {
    for (const auto& instruction : block) {
      const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
      if (call == nullptr || call->getIntrinsicID() != llvm::Intrinsic::stacksave ||
          !dominators.dominates(call, &alloca))
        continue;
      for (const llvm::Value* carrier : carriers_of(call)) saved_before.insert(carrier);
    }
  }
  const auto restores = [&](const llvm::Instruction& instruction) {
    const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    return call != nullptr && call->getIntrinsicID() == llvm::Intrinsic::stackrestore &&
           saved_before.contains(call->getArgOperand(0));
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

class FunctionReader {
 public:
  FunctionReader(llvm::Function& function, llvm::ModuleSlotTracker& slots, std::vector<IrFact>& facts)
      : function_(function), slots_(slots), facts_(facts), dominators_(function) {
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
      if (!alloca->isStaticAlloca())
        add(classify(*alloca), instruction, allocas_).source_line = source_line(instruction);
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
      } else if (call->getCalledOperand() == &function_ && !call->isMustTailCall()) {
        add(What::recursion, instruction).source_line = source_line(instruction);
      }
    }
  }

  [[nodiscard]] What classify(const llvm::AllocaInst& alloca) const {
    if (!in_cycle_.contains(alloca.getParent()))
      return llvm::isa<llvm::Constant>(alloca.getArraySize()) ? What::late_alloca : What::sized_alloca;
    if (!repeats(alloca, dominators_)) return What::restored_alloca;
    return is_guarded(alloca, dominators_) ? What::guarded_alloca : What::repeated_alloca;
  }

  static std::string source_line(const llvm::Instruction& instruction) {
    const llvm::DILocation* location = instruction.getDebugLoc().get();
    if (location == nullptr || location->getLine() == 0) return "";
    return location->getFilename().str() + ":" + std::to_string(location->getLine());
  }

  IrFact& add(What what, const llvm::Instruction& instruction, int ordinal = 0) {
    std::string block;
    std::string text;
    llvm::raw_string_ostream block_stream(block);
    llvm::raw_string_ostream text_stream(text);
    instruction.getParent()->printAsOperand(block_stream, false, slots_);
    instruction.print(text_stream, slots_);
    const llvm::StringRef without_metadata = llvm::StringRef(text).split(", !").first.trim();
    facts_.push_back({what, function_.getName().str(), block.substr(1), without_metadata.str(), ordinal});
    return facts_.back();
  }

  llvm::Function& function_;
  llvm::ModuleSlotTracker& slots_;
  std::vector<IrFact>& facts_;
  llvm::DominatorTree dominators_;
  Values in_cycle_;
  int allocas_ = 0;
  int trampolines_ = 0;
};

}  // namespace

std::vector<IrFact> facts_of(llvm::Module& module) {
  std::vector<IrFact> facts;
  llvm::ModuleSlotTracker slots(&module);
  for (auto& function : module) {
    if (!function.isDeclaration()) FunctionReader(function, slots, facts).read();
  }
  return facts;
}

}  // namespace crossgate
