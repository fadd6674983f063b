// Reads IR for what bears on the stack, the handle cache and trampolines. It judges nothing.
// A row is: what, function, block, which of its kind in the function, the instruction, and a detail.
#include <llvm/ADT/SCCIterator.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

#include "backends/worker/worker.h"

namespace crossgate::worker {
namespace {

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
std::string bytes_at(const llvm::Value* pointer, const llvm::DataLayout& layout) {
  llvm::APInt offset(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  const llvm::Value* base = pointer->stripAndAccumulateConstantOffsets(layout, offset, true);
  std::optional<llvm::TypeSize> size;
  if (const auto* alloca = llvm::dyn_cast<llvm::AllocaInst>(base)) size = alloca->getAllocationSize(layout);
  if (const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(base); global != nullptr && !global->isDeclaration()) {
    size = layout.getTypeAllocSize(global->getValueType());
  }
  return size && size->isFixed() ? std::to_string(size->getFixedValue() - offset.getZExtValue()) : "";
}

class FunctionReader {
 public:
  FunctionReader(llvm::Function& function, llvm::ModuleSlotTracker& slots, Fields& rows)
      : function_(function), slots_(slots), rows_(rows), dominators_(function) {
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
      if (!alloca->isStaticAlloca()) add(classify(*alloca), instruction, allocas_, source_line(instruction));
      ++allocas_;
    } else if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(&instruction)) {
      if (load->getPointerOperand()->getName().starts_with(".tvm_func.") &&
          !llvm::isAcquireOrStronger(load->getOrdering())) {
        add("unordered-cache-load", instruction, 0, "");
      }
    } else if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
      if (call->getIntrinsicID() == llvm::Intrinsic::init_trampoline) {
        add("trampoline", instruction, trampolines_++, bytes_at(call->getArgOperand(0), function_.getDataLayout()));
      } else if (call->getCalledOperand() == &function_ && !call->isMustTailCall()) {
        add("recursion", instruction, 0, source_line(instruction));
      }
    }
  }

  const char* classify(const llvm::AllocaInst& alloca) const {
    if (!in_cycle_.contains(alloca.getParent()))
      return llvm::isa<llvm::Constant>(alloca.getArraySize()) ? "late-alloca" : "sized-alloca";
    if (!repeats(alloca, dominators_)) return "restored-alloca";
    return is_guarded(alloca, dominators_) ? "guarded-alloca" : "repeated-alloca";
  }

  static std::string source_line(const llvm::Instruction& instruction) {
    const llvm::DILocation* location = instruction.getDebugLoc().get();
    if (location == nullptr || location->getLine() == 0) return "";
    return location->getFilename().str() + ":" + std::to_string(location->getLine());
  }

  void add(const char* what, const llvm::Instruction& instruction, int ordinal, const std::string& detail) {
    std::string block;
    std::string text;
    llvm::raw_string_ostream block_stream(block);
    llvm::raw_string_ostream text_stream(text);
    instruction.getParent()->printAsOperand(block_stream, false, slots_);
    instruction.print(text_stream, slots_);
    rows_.insert(rows_.end(),
                 {what, function_.getName().str(), block.substr(1), std::to_string(ordinal), text, detail});
  }

  llvm::Function& function_;
  llvm::ModuleSlotTracker& slots_;
  Fields& rows_;
  llvm::DominatorTree dominators_;
  Values in_cycle_;
  int allocas_ = 0;
  int trampolines_ = 0;
};

}  // namespace

Fields inspect(Request request) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  const auto module = llvm::parseIRFile(request[0], diagnostic, context);
  if (!module) return {"unreadable", std::to_string(diagnostic.getLineNo()), diagnostic.getMessage().str()};
  Fields rows{"ok"};
  llvm::ModuleSlotTracker slots(module.get());
  for (auto& function : *module) {
    if (!function.isDeclaration()) FunctionReader(function, slots, rows).read();
  }
  return rows;
}

Fields read_header(Request request) {
  const auto bytes = llvm::MemoryBuffer::getFile(request[0]);
  if (!bytes) return {};
  // The triple can be read even from bitcode that is too new for the rest to be.
  const auto triple = llvm::expectedToOptional(llvm::getBitcodeTargetTriple(**bytes));
  if (!triple) return {};
  llvm::LLVMContext context;
  const auto module = llvm::expectedToOptional(llvm::getLazyBitcodeModule(**bytes, context));
  return {*triple, module ? (*module)->getDataLayoutStr() : "unknown"};
}

}  // namespace crossgate::worker
