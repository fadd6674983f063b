// Lowers a kernel program to LLVM IR. The IR is text in the subset that every LLVM from 15 on reads.
#pragma once

#include <stdexcept>

#include "backends/faults.h"
#include "backends/language/program.h"
#include "toolchains/target.h"

namespace crossgate {

enum class ClosureStrategy : std::uint8_t { pool, intrinsic };

struct LowerOptions {
  Faults faults;
  ClosureStrategy closures = ClosureStrategy::pool;
  int trampoline_bytes = 0;  ///< what this LLVM's llvm.init.trampoline writes on the target
};

struct Lowered {
  std::string ir;
  /// C functions through which the module calls its closures, for the target's gcc. Empty if it calls none.
  std::string callers;
};

/// The backend cannot do what the program asks on this target.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

Lowered lower(const Program& program, const Target& target, const LowerOptions& options);

}  // namespace crossgate
