// crossgate-read-ir facts FILE FUNCTION    prints an IrReading
// crossgate-read-ir portability FILE FUNCTION OTHER_FILE...    prints a Portability
// crossgate-read-ir header FILE            prints a BitcodeHeader, or exits 1
//
// It may crash on any input; toolchains/llvm/read_ir.cpp expects that.
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

#include <cstdio>
#include <iostream>

#include "toolchains/llvm/reader/messages.h"
#include "toolchains/llvm/reader/reader.h"

namespace crossgate {
namespace {

void note_attributes(const llvm::Function& function, IrReading& reading) {
  if (function.needsUnwindTableEntry() && !function.hasFnAttribute(llvm::Attribute::Naked))
    reading.owed_tables.emplace(function.getName(), function.hasUWTable());
  reading.features.emplace(function.getFnAttribute("target-features").getValueAsString());
  const llvm::Attribute range = function.getFnAttribute(llvm::Attribute::VScaleRange);
  if (!range.isValid()) return;
  reading.least_vscale = std::max(reading.least_vscale, static_cast<int>(range.getVScaleRangeMin()));
  const auto most = static_cast<int>(range.getVScaleRangeMax().value_or(0));
  if (most != 0 && (reading.most_vscale == 0 || most < reading.most_vscale)) reading.most_vscale = most;
}

IrReading read_facts(const std::string& file, const std::string& function_name) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  const auto module = llvm::parseIRFile(file, diagnostic, context);
  if (!module) return {diagnostic.getMessage().str(), std::max(0, diagnostic.getLineNo())};
  IrReading reading{.facts = facts_of(*module)};
  const llvm::Function* function = module->getFunction(function_name);
  if (function != nullptr && !function->isDeclaration()) reading.prototype = prototype_of(*function);
  for (const llvm::Function& each : *module) {
    if (!each.isDeclaration()) note_attributes(each, reading);
    if (each.isDeclaration()) reading.declared[each.getName().str()] = {text_of(*each.getReturnType()), true};
  }
  for (const llvm::GlobalVariable& each : module->globals()) {
    if (each.isDeclaration()) reading.declared[each.getName().str()] = {text_of(*each.getValueType()), false};
  }
  return reading;
}

Portability read_portability(const std::string& file, const std::string& entry, llvm::ArrayRef<std::string> others) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  const auto module = llvm::parseIRFile(file, diagnostic, context);
  if (!module) return {diagnostic.getMessage().str()};
  std::vector<std::string> contents;
  for (const std::string& other : others) {
    if (const auto bytes = llvm::MemoryBuffer::getFile(other)) contents.emplace_back((*bytes)->getBuffer());
  }
  return portability_of(*module, entry, contents);
}

std::optional<BitcodeHeader> read_header(const std::string& file) {
  const auto bytes = llvm::MemoryBuffer::getFile(file);
  if (!bytes) return std::nullopt;
  // The triple can be read even from bitcode that is too new for the rest to be.
  const auto triple = llvm::expectedToOptional(llvm::getBitcodeTargetTriple(**bytes));
  if (!triple) return std::nullopt;
  llvm::LLVMContext context;
  const auto module = llvm::expectedToOptional(llvm::getLazyBitcodeModule(**bytes, context));
  return BitcodeHeader{*triple, !module || !(*module)->getDataLayoutStr().empty()};
}

nlohmann::json answer(const std::vector<std::string>& arguments) {
  if (arguments.size() == 3 && arguments[0] == "facts") return read_facts(arguments[1], arguments[2]);
  if (arguments.size() >= 3 && arguments[0] == "portability")
    return read_portability(arguments[1], arguments[2], llvm::ArrayRef(arguments).drop_front(3));
  if (arguments.size() == 2 && arguments[0] == "header") return read_header(arguments[1]);
  return {};
}

}  // namespace
}  // namespace crossgate

int main(int argc, char** argv) try {
  // LLVM's warnings would be mixed into the answer.
  if (std::freopen("/dev/null", "w", stderr) == nullptr) return 1;
  const nlohmann::json answer = crossgate::answer({argv + 1, argv + argc});
  nlohmann::json::to_cbor(answer, std::cout);
  return answer.is_null() ? 1 : 0;
} catch (const std::exception&) {
  return 1;
}
