// The parts of the IR reader, which is the only program that is linked with LLVM.
#pragma once

#include <llvm/IR/Module.h>

#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

std::vector<IrFact> facts_of(llvm::Module& module);
Prototype prototype_of(const llvm::Function& function);

}  // namespace crossgate
