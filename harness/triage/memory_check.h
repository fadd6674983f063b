// Runs a module under memory checkers, on this machine's own processor whatever its target is.
#pragma once

#include "harness/triage/draft.h"

namespace crossgate {

/// AddressSanitizer sees a stray access to the heap, the stack or a global. valgrind, where it is installed, sees a
/// main use memory that was never written.
class MemoryCheck {
 public:
  /// Takes those of the two that `start`, which is IR or a source, passes. `llvm` can read its IR.
  MemoryCheck(const Draft& start, const Llvm& llvm, Session& session);

  [[nodiscard]] bool passes(const Draft& draft, bool may_read_unwritten) const;
  /// Empty if there is none.
  [[nodiscard]] Strings checkers() const;

 private:
  [[nodiscard]] Draft for_host(const Draft& given) const;
  [[nodiscard]] bool passes_sanitizer(const Draft& given) const;
  [[nodiscard]] bool passes_valgrind(const Draft& draft) const;

  Session& session_;
  Place host_;
  bool has_plain_calls_ = false;
  bool has_sanitizer_ = false;
  bool has_valgrind_ = false;
};

}  // namespace crossgate
