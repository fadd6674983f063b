// Reads IR for what ties it to the machine, or to the process, that it was made for.
#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/Regex.h>
#include <llvm/TargetParser/Triple.h>

#include "toolchains/llvm/reader/reader.h"

namespace crossgate {
namespace {

using What = Hazard::What;
using Globals = llvm::SmallPtrSet<const llvm::GlobalValue*, 32>;

bool assembly_names(const llvm::Module& module, llvm::StringRef symbol) {
#if LLVM_VERSION_MAJOR >= 23
  return llvm::any_of(module.getModuleInlineAsm(),
                      [&](const auto& fragment) { return llvm::StringRef(fragment.Asm).contains(symbol); });
#else
  return llvm::StringRef(module.getModuleInlineAsm()).contains(symbol);
#endif
}

/// Calls `visit` on each constant that those of `user` are made of, as far as the globals.
void each_constant(const llvm::User& user, llvm::SmallPtrSetImpl<const llvm::Constant*>& seen,
                   llvm::function_ref<void(const llvm::Constant&)> visit) {
  for (std::vector<const llvm::User*> pending{&user}; !pending.empty();) {
    const llvm::User* next = pending.back();
    pending.pop_back();
    for (const llvm::Value* operand : next->operands()) {
      const auto* constant = llvm::dyn_cast_or_null<llvm::Constant>(operand);
      if (constant == nullptr || !seen.insert(constant).second) continue;
      visit(*constant);
      if (!llvm::isa<llvm::GlobalValue>(constant)) pending.push_back(constant);
    }
  }
}

/// In its code or its initial value.
void each_constant_of(const llvm::GlobalValue& global, llvm::function_ref<void(const llvm::Constant&)> visit) {
  llvm::SmallPtrSet<const llvm::Constant*, 32> seen;
  each_constant(global, seen, visit);
  if (const auto* function = llvm::dyn_cast<llvm::Function>(&global)) {
    for (const llvm::Instruction& instruction : llvm::instructions(*function)) each_constant(instruction, seen, visit);
  }
}

Globals reached_from(Globals reached) {
  for (std::vector<const llvm::GlobalValue*> pending(reached.begin(), reached.end()); !pending.empty();) {
    const llvm::GlobalValue* next = pending.back();
    pending.pop_back();
    each_constant_of(*next, [&](const llvm::Constant& constant) {
      const auto* global = llvm::dyn_cast<llvm::GlobalValue>(&constant);
      if (global != nullptr && reached.insert(global).second) pending.push_back(global);
    });
  }
  return reached;
}

bool is_one_targets(const llvm::Type* type) {
  if (type->isX86_FP80Ty() || type->isPPC_FP128Ty() || type->isX86_AMXTy() || type->isTargetExtTy() ||
      llvm::isa<llvm::ScalableVectorType>(type))
    return true;
  return llvm::any_of(type->subtypes(), is_one_targets);
}

bool is_one_targets(llvm::CallingConv::ID convention) { return convention >= llvm::CallingConv::FirstTargetCC; }

/// Each ABI has a way of its own to pass these.
bool is_lowered(const llvm::Type* type) {
  return type->isAggregateType() || type->isVectorTy() || type->isFP128Ty() ||
         (type->isIntegerTy() && type->getIntegerBitWidth() > 64);
}

bool passes_lowered(const llvm::FunctionType& type, const llvm::AttributeList& attributes) {
  return llvm::any_of(type.subtypes(), is_lowered) || attributes.hasAttrSomewhere(llvm::Attribute::ByVal) ||
         attributes.hasAttrSomewhere(llvm::Attribute::StructRet);
}

/// As a struct that is passed in registers is: straight from or to a variable of its type.
bool is_piece_of_struct(const llvm::Value* value) {
  const llvm::Value* access = llvm::isa<llvm::CallBase>(value) && value->hasOneUse() ? value->user_back() : value;
  const llvm::Value* pointer = llvm::getLoadStorePointerOperand(access);
  const auto* variable =
      pointer != nullptr ? llvm::dyn_cast<llvm::AllocaInst>(pointer->stripInBoundsOffsets()) : nullptr;
  return value->getName().contains("coerce") || value->getName().contains("insert.insert") ||
         (variable != nullptr && variable->getAllocatedType()->isStructTy());
}

class HazardReader {
 public:
  HazardReader(const llvm::Module& module, const Globals& roots, Portability& found)
      : module_(module), roots_(roots), reached_(reached_from(roots)), found_(found) {}

  void read() {
    for (const llvm::GlobalValue& global : module_.global_values()) {
      owner_ = &global;
      is_reached_ = reached_.contains(&global);
      each_constant_of(global, [&](const llvm::Constant& constant) { read_address(constant); });
      if (global.isDeclaration() && is_reached_ && global.hasName() && assembly_names(module_, global.getName()))
        add(What::instruction, "is defined in the module's own assembly");
      if (const auto* function = llvm::dyn_cast<llvm::Function>(&global);
          function != nullptr && !function->isDeclaration())
        read(*function);
    }
    std::vector<const llvm::Function*> functions;
    for (const llvm::Function& function : module_) {
      if (reached_.contains(&function)) functions.push_back(&function);
    }
    is_reached_ = true;
    read_memory_use(functions,
                    [&](const llvm::Function& function, What what, const std::string& text, bool is_certain) {
                      owner_ = &function;
                      add(what, text, is_certain);
                    });
  }

 private:
  void add(What what, const llvm::Twine& text, bool is_certain = true) {
    std::string owner = owner_->getName().str();
    if (owner.empty()) {
      llvm::raw_string_ostream stream(owner);
      owner_->printAsOperand(stream, false);
      owner.erase(0, 1);
    }
    if (said_.emplace(owner, text.str()).second)
      found_.hazards.push_back({what, owner, text.str(), is_certain, is_reached_});
  }

  /// A process's libraries and heap lie above 4 GiB. Lower numbers are more often tags, unless a JIT's name says so.
  /// An alias of an address is certain to matter, since llc and the linker cannot reach it as they would a symbol.
  void read_address(const llvm::User& user) {
    const auto* number = llvm::Operator::getOpcode(&user) == llvm::Instruction::IntToPtr
                             ? llvm::dyn_cast<llvm::ConstantInt>(user.getOperand(0))
                             : nullptr;
    const std::uint64_t address = number != nullptr ? number->getValue().getLimitedValue() : 0;
    const bool is_named = owner_->getName().starts_with("numba.dynamic.") || owner_->getName().ends_with(".jit");
    if ((address >> (is_named ? 16 : 32)) != 0 && (address >> 48) == 0)
      add(What::address, "has the address 0x" + llvm::utohexstr(address, true), llvm::isa<llvm::GlobalAlias>(owner_));
  }

  void read(const llvm::Function& function) {
    if (is_one_targets(function.getCallingConv())) add(What::instruction, "has a calling convention of one target's");
    read(function.getFunctionType());
    // What calls it was compiled for the new target.
    const auto is_piece = [](const llvm::Argument& argument) { return argument.getName().contains("coerce"); };
    if (roots_.contains(&function) && (passes_lowered(*function.getFunctionType(), function.getAttributes()) ||
                                       llvm::any_of(function.args(), is_piece)))
      add(What::abi, "takes or gives an aggregate, as one ABI lowers it");
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      read_address(instruction);
      read(instruction.getType());
      for (const llvm::Value* operand : instruction.operands()) read(operand->getType());
      if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) read(*call);
      if (llvm::isa<llvm::VAStartInst, llvm::VAArgInst, llvm::VACopyInst>(instruction))
        add(What::abi, "reads varargs through one ABI's va_list");
    }
  }

  void read(const llvm::Type* type) {
    if (!types_.contains(type)) types_[type] = is_one_targets(type);
    if (types_[type]) add(What::instruction, "uses the type " + text_of(*type));
  }

  void read(const llvm::CallBase& call) {
    static const llvm::Regex barrier("^([=+&]*([rmXi]|\\*m|[0-9]+|~\\{[a-z]+\\})+,?)*$");
    const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand());
    if (assembly != nullptr &&
        (!llvm::StringRef(assembly->getAsmString()).trim().empty() || !barrier.match(assembly->getConstraintString())))
      add(What::instruction,
          "has the inline assembly \"" + llvm::StringRef(assembly->getAsmString()).split('\n').first + "\"");
    if (is_one_targets(call.getCallingConv())) add(What::instruction, "has a calling convention of one target's");
    const auto* callee = llvm::dyn_cast<llvm::Function>(call.getCalledOperand());
    if (callee == nullptr) {
      if (assembly == nullptr && passes_lowered(*call.getFunctionType(), call.getAttributes()))
        add(What::abi, "passes an aggregate through a pointer to a function, as one ABI lowers it", false);
    } else if (callee->isTargetIntrinsic() || callee->getName().starts_with("llvm.read_register")) {
      add(What::instruction, "calls " + callee->getName());
    } else if (callee->isDeclaration() && !callee->isIntrinsic()) {
      read_outward(call, callee->getName());
    }
  }

  /// The callee will be compiled for the new target, and has that target's ideas of its arguments.
  void read_outward(const llvm::CallBase& call, llvm::StringRef name) {
    static const llvm::Regex by_layout(
        "setjmp|context$|^pthread_|^_*[fl]?x?stat(at)?(64)?$|^sigaction$|^open(at)?(64)?$|^syscall$|^mmap|^fe[gs]et|^v."
        "*(printf|scanf)");
    const auto is_lowered_value = [](const llvm::Value* value) { return is_lowered(value->getType()); };
    if (passes_lowered(*call.getFunctionType(), call.getAttributes()) || llvm::any_of(call.args(), is_lowered_value))
      add(What::abi, "passes an aggregate to or from " + name + ", as one ABI lowers it");
    if (is_piece_of_struct(&call) || llvm::any_of(call.args(), is_piece_of_struct))
      add(What::abi, "may pass a struct to or from " + name + " in pieces, as one ABI does", false);
    if (by_layout.match(name)) add(What::abi, "calls " + name + ", whose structs or numbers differ by target", false);
    const unsigned word = module_.getDataLayout().getPointerSizeInBits();
    const auto is_word = [&](const llvm::Value* value) { return value->getType()->isIntegerTy(word); };
    if (is_word(&call) || llvm::any_of(call.args(), is_word))
      add(What::pointer_width, "passes an i" + llvm::Twine(word) + " to or from " + name + ", which may take a long",
          false);
    for (const llvm::Use& argument : call.args()) {
      const unsigned number = argument.getOperandNo();
      if (argument->getType()->isIntegerTy() && argument->getType()->getIntegerBitWidth() < 64 &&
          !llvm::isa<llvm::Constant>(argument) && !call.paramHasAttr(number, llvm::Attribute::SExt) &&
          !call.paramHasAttr(number, llvm::Attribute::ZExt))
        add(What::narrow_integer, "passes a narrow integer to " + name + " without widening it", false);
    }
  }

  const llvm::Module& module_;
  const Globals& roots_;
  Globals reached_;
  Portability& found_;
  const llvm::GlobalValue* owner_ = nullptr;
  bool is_reached_ = false;
  std::set<std::pair<std::string, std::string>> said_;
  llvm::DenseMap<const llvm::Type*, bool> types_;
};

}  // namespace

Portability portability_of(llvm::Module& module, const std::string& entry, const std::vector<std::string>& others) {
  if (module.getDataLayoutStr().empty()) {
    const llvm::Triple triple(module.getTargetTriple());
    module.setDataLayout(std::string(triple.isLittleEndian() || triple.str().empty() ? "e" : "E") +
                         (triple.isArch32Bit() ? "-p:32:32" : ""));
  }
  const llvm::DataLayout& layout = module.getDataLayout();
  Portability found{.big_endian = layout.isBigEndian(), .pointer_bytes = static_cast<int>(layout.getPointerSize())};
  Globals roots;
  for (const llvm::GlobalValue& global : module.global_values()) {
    const llvm::StringRef name = global.getName();
    const auto mentions = [&](const std::string& bytes) { return llvm::StringRef(bytes).contains(name); };
    if (global.hasLocalLinkage() || global.isDeclaration()) continue;
    if (name == entry || name == "__tvm_ffi_" + entry || name.starts_with("llvm.global_") ||
        llvm::any_of(others, mentions))
      roots.insert(&global);
  }
  HazardReader(module, roots, found).read();
  return found;
}

}  // namespace crossgate
