// A target's gcc and binutils, with the guest runtime and the glue that they have built. Those are kept in the cache,
// under a key that covers the compiler, its flags and every source.
#pragma once

#include <set>

#include "toolchains/system/cache.h"
#include "toolchains/target.h"

namespace crossgate {

/// A symbol's name in a source, and the name that it should have in the object.
using Renames = std::vector<std::pair<std::string, std::string>>;

fs::path guest_directory();

class GuestToolchain {
 public:
  GuestToolchain(const Target& target, Cache& cache);

  /// Compiles C that crossgate generated. Renaming lets a symbol hold characters that C does not allow.
  [[nodiscard]] fs::path glue(const std::string& source, const Renames& renames = {}) const;
  /// Copies an object or an archive, with other names for some symbols.
  void rename(const fs::path& from, const fs::path& to, const Renames& renames) const;
  /// The runtime for a whole program whose entry is that symbol.
  [[nodiscard]] fs::path runtime_for(const std::string& entry) const;
  /// The program that loads a shared object and calls it once. Some C libraries will not make a stack executable for
  /// a library unless the program has one already.
  [[nodiscard]] fs::path loader(bool executable_stack) const;
  /// What a program needs for its threads to be measured.
  [[nodiscard]] fs::path thread_hooks() const { return directory_ / "thread_hooks.o"; }
  /// The long-lived guest, and the module that it warms up on.
  [[nodiscard]] fs::path server() const { return directory_ / "server"; }
  [[nodiscard]] fs::path warm_up() const { return directory_ / "warm_up.so"; }

  /// Whether the linker or the runtime supplies the symbol, so that it is no library's.
  [[nodiscard]] bool provides(const std::string& symbol) const;
  /// Whether a definition of the symbol would meet another, in the C library, the start files or the runtime. A program
  /// may have a function of libc's name, if neither libc nor the runtime would then call it.
  [[nodiscard]] bool is_taken(const std::string& symbol, bool in_program) const;

  Strings gcc;
  std::string gcc_version;
  /// The linker, as gcc starts it for a shared object with no libraries.
  Strings bare_linker;
  std::string libgcc;
  fs::path library_directory;  ///< where an emulator finds libc
  /// Those of `known_libc_names` that this target has, and what the bare linker takes them from.
  std::set<std::string> known_libc;
  Strings libc_stand_ins;
  std::set<std::string> runtime_exports;
  std::set<std::string> runtime_functions;  ///< its own too
  std::set<std::string> runtime_imports;    ///< from the C library
  int stub_bytes = 0;                       ///< of one closure in the pool

 private:
  [[nodiscard]] fs::path runtime() const { return directory_ / "runtime.o"; }

  const Target* target_;
  Cache* cache_;
  std::string key_;
  fs::path directory_;
  std::string objcopy_;
  Strings taken_, free_in_programs_;  ///< sorted
};

}  // namespace crossgate
