// Which ways of making a closure work, and which JIT linkers, found by compiling and running one. No table says so.
#pragma once

#include "harness/cell/session.h"
#include "harness/cell/setup.h"

namespace crossgate {

/// For llvm.init.trampoline. Found once for each command. Throws EnvironmentError if it could not be tried.
const Support& trampoline_support(Session& session, const Target& target, const Llvm& llvm, bool plain);
inline const Support& trampoline_support(Session& session, const CellSetup& cell) {
  return trampoline_support(session, cell.target(), *cell.place.llvm, cell.workplace.is_plain);
}
/// A row for each strategy, on each of the targets and LLVMs that these places pair.
std::vector<Support> closure_support(Session& session, const std::vector<Place>& places, int threads, bool plain);
/// The same for each JIT linker, whose link mode is the row's strategy.
std::vector<Support> jit_support(Session& session, const std::vector<Place>& places, int threads, bool plain);

}  // namespace crossgate
