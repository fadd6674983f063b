// What is known of a cell without running it: what its IR and its ELF files say.
#pragma once

#include <climits>

#include "harness/build/entry.h"
#include "harness/build/expectation.h"
#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

struct Facts {
  /// Where the line of a cause is looked for. These are gathered only for a stack that is too deep.
  struct Sources {
    std::vector<IrReading> given;
    std::vector<IrReading> optimised;  ///< opt's output, if it runs
    std::set<std::string> functions;   ///< all that came from IR that could be read
  };

  /// What the code takes the length of a scalable vector to be, in bits.
  struct VectorLength {
    int least = 0;
    int most = INT_MAX;
    int chosen = 0;  ///< for the emulator; 0 for its usual one

    [[nodiscard]] bool is_bounded() const { return least > 0 || most < INT_MAX; }
  };

  const Target* target = nullptr;
  std::string shown;  ///< the case
  Entry entry;
  ElfFile image;
  std::optional<Strings> cut_relocations;  ///< if the linker is one that does not look for them
  std::optional<IrReading> ir;             ///< of the code under test, unless that came as an object
  std::optional<int> trampoline_bytes;     ///< that this LLVM writes, if the IR reserves room for a trampoline
  Strings instructions;                    ///< of the code under test, if the case asks for vectors
  bool has_runtime = true;                 ///< else the case's compiler linked the program
  bool is_void_main = false;
  bool asks_for_landing_pads = false;
  VectorLength vector_length;
  bool hints_at_growth = false;  ///< some IR has recursion or allocates as it runs, or there is none to read
  bool has_unwatched_threads = false;
  bool may_generate_code = false;
  std::set<std::string> owed_tables;  ///< the functions that must have an unwind table
  Sources sources;
};

}  // namespace crossgate
