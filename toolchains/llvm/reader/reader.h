// The parts of the IR reader.
#pragma once

#include <llvm/IR/Module.h>

#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

std::vector<IrFact> facts_of(llvm::Module& module);
std::string text_of(const llvm::Type& type);
Prototype prototype_of(const llvm::Function& function);
/// `others` are the contents of the files that it is linked with.
Portability portability_of(llvm::Module& module, const std::string& entry, const std::vector<std::string>& others);

using AddHazard = std::function<void(const llvm::Function&, Hazard::What, const std::string& text, bool is_certain)>;
void read_memory_use(const std::vector<const llvm::Function*>& functions, const AddHazard& add);

}  // namespace crossgate
