// A linked program or library, for what it says of an address: the function, the line, and how to unwind there.
#pragma once

#include <memory>
#include <mutex>

#include "toolchains/frames/machine.h"

struct Elf;
struct Dwarf;
struct Dwarf_CFI_s;

namespace crossgate {

/// Addresses are as the file has them. Threads may share one.
class CodeFile {
 public:
  /// One that cannot be read says nothing of any address. A function with several names goes by `preferred`, if that is
  /// one.
  explicit CodeFile(fs::path file, const std::string& preferred = {});

  [[nodiscard]] const std::vector<Symbol>& functions() const { return functions_; }
  /// Null if there is no symbol for it.
  [[nodiscard]] const Symbol* function_at(Address address) const;
  /// "file:line", or empty.
  [[nodiscard]] std::string line_at(Address address) const;
  /// By the tables that an exception would use.
  Unwound step_as_exception(Address address, const Target& target, const StackMemory& memory,
                            Registers& registers) const;
  /// By those that are right at every instruction, a debugger's included.
  Unwound step(Address address, const Target& target, const StackMemory& memory, Registers& registers) const;

  const fs::path path;

 private:
  [[nodiscard]] Dwarf* debug_information() const;

  Unwound step_by_exception_tables(Address address, const Target& target, const StackMemory& memory,
                                   Registers& registers) const;

  std::string bytes_;
  std::vector<Symbol> functions_;  ///< in order of address
  std::unique_ptr<Elf, int (*)(Elf*)> elf_;
  std::vector<std::unique_ptr<Dwarf_CFI_s, int (*)(Dwarf_CFI_s*)>>
      exception_tables_;  ///< a JIT has one for each object
  mutable std::optional<std::unique_ptr<Dwarf, int (*)(Dwarf*)>> dwarf_;
  mutable std::mutex mutex_;  ///< libdw fills in its caches as it goes
};

}  // namespace crossgate
