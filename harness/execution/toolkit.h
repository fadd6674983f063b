// A target's gcc and binutils, with the guest runtime and the glue that they have built. Those are kept in the cache,
// under a key that covers the compiler, its flags and every source.
#pragma once

#include <set>

#include "toolchains/system/cache.h"
#include "toolchains/target.h"

namespace crossgate {

/// A symbol's name in a source, and the name that it should have in the object.
using Renames = std::vector<std::pair<std::string, std::string>>;

/// The sources and headers of the guest runtime, less those that only the harness starts, and what gcc is given for
/// them.
std::vector<fs::path> runtime_files(const Target& target);
Strings runtime_flags(const Target& target);
/// For ld, to make a module that the long-lived guest can load.
Strings shared_object_flags();

class GuestToolchain {
 public:
  GuestToolchain(const Target& target, Cache& cache);

  /// Compiles text that crossgate generated. Renaming lets a symbol hold characters that C and assembly do not allow.
  [[nodiscard]] fs::path glue(const std::string& source, const char* extension, const Renames& renames = {}) const;
  /// The runtime for a whole program whose entry is that symbol.
  [[nodiscard]] fs::path runtime_for(const std::string& entry) const;
  [[nodiscard]] fs::path server() const { return directory_ / "server"; }

  [[nodiscard]] fs::path warm_up() const { return directory_ / "warm_up.so"; }

  Strings gcc;
  std::string gcc_version;
  std::string ld;
  std::string libgcc;
  std::set<std::string> runtime_exports;
  int stub_bytes = 0;  ///< of one closure in the pool

 private:
  [[nodiscard]] fs::path runtime() const { return directory_ / "runtime.o"; }
  void rename(const fs::path& from, const fs::path& to, const Renames& renames) const;

  Cache* cache_;
  std::string key_;
  fs::path directory_;
  std::string objcopy_;
};

}  // namespace crossgate
