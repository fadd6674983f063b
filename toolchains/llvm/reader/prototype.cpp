// Reads what a function takes and returns.
#include <llvm/IR/Instructions.h>

#include "toolchains/llvm/reader/reader.h"

namespace crossgate {
namespace {

/// Unoptimised code stores every argument in a variable, whether or not it goes on to read it.
bool is_read(const llvm::Value& value) {
  return llvm::any_of(value.users(), [&](const llvm::User* user) {
    const auto* store = llvm::dyn_cast<llvm::StoreInst>(user);
    const auto* variable = store != nullptr ? llvm::dyn_cast<llvm::AllocaInst>(store->getPointerOperand()) : nullptr;
    return variable == nullptr || !variable->hasOneUse();
  });
}

/// The attribute that takes it out of the ordinary order of arguments, if any.
std::string role_of(const llvm::Argument& argument) {
  using Attribute = llvm::Attribute;
  for (const auto kind : {Attribute::Nest, Attribute::SwiftSelf, Attribute::SwiftAsync, Attribute::SwiftError,
                          Attribute::ByVal, Attribute::StructRet, Attribute::InReg}) {
    if (argument.hasAttribute(kind)) return Attribute::getNameFromAttrKind(kind).str();
  }
  return {};
}

std::string extension_of(const llvm::Argument& argument) {
  if (argument.hasSExtAttr()) return "signext";
  return argument.hasZExtAttr() ? "zeroext" : "";
}

}  // namespace

std::string text_of(const llvm::Type& type) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  type.print(stream, false, true);
  return text;
}

Prototype prototype_of(const llvm::Function& function) {
  Prototype prototype{.result = text_of(*function.getReturnType()), .convention = function.getCallingConv()};
  for (const llvm::Argument& argument : function.args())
    prototype.parameters.push_back(
        {text_of(*argument.getType()), role_of(argument), extension_of(argument), is_read(argument)});
  return prototype;
}

}  // namespace crossgate
