// An installation or a build of LLVM.
#pragma once

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

struct Llvm {
  std::string spelling;  ///< what to give to --llvm
  std::string version;   ///< such as "22.1.8"
  int major = 0;
  fs::path bin;
  bool linked = false;  ///< our reader of IR is built on it, and it is the default

  /// The path of `llc`, `opt` and the like. Throws EnvironmentError, naming the package.
  [[nodiscard]] std::string tool(const std::string& name) const;
};

Llvm linked_llvm();
/// `spelling` is a major version or a folder. Throws InputError or EnvironmentError.
Llvm find_llvm(const std::string& spelling);
/// The major versions that `find_llvm` would find, in rising order.
std::vector<int> installed_llvm_versions();

/// That LLVM's own clang, or else the newest one that is not newer, since LLVM reads only older IR.
std::string find_clang(const Llvm& llvm);
/// The same for flang.
std::string find_flang(const Llvm& llvm);
/// That LLVM's own ld.lld, or else the newest.
fs::path find_lld(const Llvm& llvm);

}  // namespace crossgate
