// What is known of a cell without running it: what its IR and its ELF files say.
#pragma once

#include "harness/build/entry.h"

namespace crossgate {

struct Facts {
  /// Where else the cause of growth may lie. These are gathered only for a stack that grows.
  struct GrowthHints {
    std::vector<IrReading> linked;
    std::optional<IrReading> optimised;  ///< opt's output
    Strings outside_symbols;             ///< that the module uses, and that are not the runtime's
  };

  const Target* target = nullptr;
  Entry entry;
  ElfFile image;
  std::optional<IrReading> ir;          ///< of the code under test, unless that came as an object
  std::optional<int> trampoline_bytes;  ///< that this LLVM writes, if the IR reserves room for a trampoline
  Strings instructions;                 ///< of the code under test, if the case asks for vectors
  GrowthHints growth;
};

}  // namespace crossgate
