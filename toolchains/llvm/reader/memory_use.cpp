// Reads loads and stores for what depends on the order of bytes, or on the width of a pointer.
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "toolchains/llvm/reader/reader.h"

namespace crossgate {
namespace {

using What = Hazard::What;

/// The type that is loaded or stored; null if nothing is, or if the order of its bytes cannot matter, as in a copy.
llvm::Type* type_accessed(const llvm::Instruction& instruction) {
  const auto is_copied = [](const llvm::Value* value) {
    return llvm::isa<llvm::LoadInst>(value) && !value->getType()->isPointerTy() &&
           llvm::all_of(value->users(), llvm::IsaPred<llvm::StoreInst>);
  };
  if (llvm::isa<llvm::LoadInst>(instruction)) return is_copied(&instruction) ? nullptr : instruction.getType();
  if (llvm::isa<llvm::AtomicRMWInst, llvm::AtomicCmpXchgInst>(instruction)) return instruction.getOperand(1)->getType();
  if (!llvm::isa<llvm::StoreInst>(instruction)) return nullptr;
  const llvm::Value* value = instruction.getOperand(0);
  const auto* constant = llvm::dyn_cast<llvm::Constant>(value);
  const bool is_uniform = constant != nullptr && (constant->isNullValue() || constant->isAllOnesValue());
  return is_uniform || is_copied(value) ? nullptr : value->getType();
}

const llvm::Value* pointer_of(const llvm::Instruction& access) {
  return access.getOperand(llvm::isa<llvm::StoreInst>(access) ? 1 : 0);
}

/// The scalar of an aggregate that holds the byte at `offset`, which becomes the offset within it. Null for padding.
llvm::Type* scalar_at(llvm::Type* type, llvm::APInt& offset, const llvm::DataLayout& layout) {
  while (type->isAggregateType()) {
    if (!layout.getGEPIndexForOffset(type, offset)) return nullptr;
  }
  return offset.ult(layout.getTypeStoreSize(type).getKnownMinValue()) ? type->getScalarType() : nullptr;
}

class MemoryReader {
 public:
  MemoryReader(const llvm::Function& function, const AddHazard& add,
               std::map<std::uint64_t, const llvm::Function*>& widths)
      : function_(function), layout_(function.getDataLayout()), add_(add), widths_(widths) {}

  void read() {
    for (const llvm::Instruction& instruction : llvm::instructions(function_)) {
      if (llvm::Type* type = type_accessed(instruction)) read_access(instruction, type);
      if (llvm::isa<llvm::BitCastInst>(instruction) &&
          instruction.getType()->getScalarSizeInBits() != instruction.getOperand(0)->getType()->getScalarSizeInBits())
        add(What::byte_order,
            "casts " + text_of(*instruction.getOperand(0)->getType()) + " to " + text_of(*instruction.getType()));
      if (llvm::isa<llvm::IntToPtrInst>(instruction)) add(What::pointer_width, "makes a pointer of an integer", false);
      // What it is given may be read byte by byte.
      const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
      const llvm::Function* callee = call != nullptr ? call->getCalledFunction() : nullptr;
      const auto is_variable = [](const llvm::Value* value) {
        return value->getType()->isPointerTy() && !llvm::isa<llvm::Constant>(value);
      };
      if (callee != nullptr && callee->isDeclaration() &&
          (!callee->isIntrinsic() || llvm::isa<llvm::MemTransferInst>(call)) && llvm::any_of(call->args(), is_variable))
        widths_.emplace(1, &function_);
    }
  }

 private:
  void add(What what, const std::string& text, bool is_certain = true) const {
    add_(function_, what, text, is_certain);
  }
  [[nodiscard]] std::uint64_t width_of(llvm::Type* type) const {
    return layout_.getTypeStoreSize(type->getScalarType()).getKnownMinValue();
  }

  void read_access(const llvm::Instruction& access, llvm::Type* type) {
    const llvm::Value* pointer = pointer_of(access);
    llvm::APInt offset(layout_.getIndexTypeSizeInBits(pointer->getType()), 0);
    const llvm::Value* base = pointer->stripAndAccumulateConstantOffsets(layout_, offset, true);
    const auto* variable = llvm::dyn_cast<llvm::AllocaInst>(pointer);
    const auto is_alike = [&](const llvm::User* user) {
      const auto* other = llvm::cast<llvm::Instruction>(user);
      return other->isLifetimeStartOrEnd() ||
             (llvm::isa<llvm::LoadInst, llvm::StoreInst>(other) && pointer_of(*other) == variable &&
              (llvm::isa<llvm::LoadInst>(other) ? other : other->getOperand(0))->getType() == type);
    };
    // A scalar variable that is only ever taken whole is the same everywhere.
    if (variable != nullptr && !is_whole_.contains(variable))
      is_whole_[variable] = variable->getAllocatedType() == type && llvm::all_of(variable->users(), is_alike);
    if (variable != nullptr && is_whole_[variable]) return;

    const auto* step = llvm::dyn_cast<llvm::GEPOperator>(pointer);
    const bool is_by_bytes = step != nullptr && step->getSourceElementType()->isIntegerTy(8) && !offset.isZero();
    if (type->isPointerTy() && is_by_bytes && !llvm::isa<llvm::AllocaInst, llvm::GlobalVariable>(base))
      add(What::pointer_width, "finds a pointer at an offset in bytes");
    if (type->isPointerTy() || is_by_bytes) add(What::pointer_width, "may rely on the layout of data in memory", false);
    if (type->isAggregateType()) return;
    widths_.emplace(width_of(type), &function_);
    const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(base);
    if (global != nullptr && global->hasInitializer() && !global->getInitializer()->isNullValue() &&
        !offset.isNegative()) {
      llvm::APInt within = offset;
      if (llvm::Type* held = scalar_at(global->getValueType(), within, layout_)) compare(held, type);
    }
    // The nearest on either side are enough to show one overlap, if there is any.
    auto& earlier = accesses_[base];
    const std::int64_t at = offset.getSExtValue();
    const auto after = earlier.upper_bound(at);
    const auto ends_after = [&](std::int64_t start, llvm::Type* first, std::int64_t point) {
      return start + static_cast<std::int64_t>(layout_.getTypeStoreSize(first).getKnownMinValue()) > point;
    };
    if (after != earlier.end() && ends_after(at, type, after->first)) compare(after->second, type);
    if (after != earlier.begin() && ends_after(std::prev(after)->first, std::prev(after)->second, at))
      compare(std::prev(after)->second, type);
    earlier.emplace(at, type);
  }

  /// Both are of the same bytes.
  void compare(llvm::Type* first, llvm::Type* second) const {
    const std::string text = "takes the same memory as " + text_of(*first) + " and as " + text_of(*second);
    if (width_of(first) != width_of(second)) add(What::byte_order, text);
    if (first->isPtrOrPtrVectorTy() != second->isPtrOrPtrVectorTy()) add(What::pointer_width, text);
  }

  const llvm::Function& function_;
  const llvm::DataLayout& layout_;
  const AddHazard& add_;
  std::map<std::uint64_t, const llvm::Function*>& widths_;
  llvm::DenseMap<const llvm::Value*, std::map<std::int64_t, llvm::Type*>> accesses_;
  llvm::DenseMap<const llvm::Value*, bool> is_whole_;
};

void add_widths(llvm::Type* type, const llvm::Function& user, std::map<std::uint64_t, const llvm::Function*>& widths) {
  for (llvm::Type* part : type->subtypes()) add_widths(part, user, widths);
  if (type->subtypes().empty() && type->isSingleValueType())
    widths.emplace(user.getDataLayout().getTypeStoreSize(type).getKnownMinValue(), &user);
}

}  // namespace

void read_memory_use(const std::vector<const llvm::Function*>& functions, const AddHazard& add) {
  std::map<std::uint64_t, const llvm::Function*> widths;
  for (const llvm::Function* function : functions) MemoryReader(*function, add, widths).read();
  if (widths.empty()) return;
  const llvm::Function& widest = *widths.rbegin()->second;
  for (const llvm::GlobalVariable& global : widest.getParent()->globals()) {
    if (global.hasInitializer() && !global.getInitializer()->isNullValue())
      add_widths(global.getValueType(), widest, widths);
  }
  if (widths.size() > 1)
    add(widest, What::byte_order, "may write memory in pieces of one size, and read it in pieces of another", false);
}

}  // namespace crossgate
