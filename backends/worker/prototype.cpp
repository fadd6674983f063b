// Reads what a function takes and returns.
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>

#include "backends/worker/worker.h"

namespace crossgate::worker {
namespace {

std::string text_of(const llvm::Type& type) {
  std::string text;
  llvm::raw_string_ostream(text) << type;
  return text;
}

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

}  // namespace

Fields read_prototype(Request request) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  const auto module = llvm::parseIRFile(request[0], diagnostic, context);
  const llvm::Function* function = module ? module->getFunction(request[1]) : nullptr;
  if (function == nullptr || function->isDeclaration()) return {};
  Fields fields{text_of(*function->getReturnType())};
  for (const llvm::Argument& argument : function->args())
    fields.insert(fields.end(), {text_of(*argument.getType()), role_of(argument), is_read(argument) ? "read" : ""});
  return fields;
}

}  // namespace crossgate::worker
