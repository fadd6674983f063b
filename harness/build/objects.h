// The second stage: from a module's inputs to objects.
#pragma once

#include "harness/build/module.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {

struct Objects {
  struct Object {
    fs::path path;
    ElfFile elf;
    std::optional<IrFile> ir;    ///< from which it was compiled
    bool is_under_test = false;  ///< it is the module, or came from IR
  };

  /// The code under test, and then what it links.
  std::vector<Object> files;
  std::vector<fs::path> archives;  ///< and shared libraries
  std::set<std::string> defined;   ///< the global symbols of all the files
  std::set<std::string> used;      ///< what any of them leaves to another, or to a library

  std::map<std::string, Declaration> declared;  ///< as in the module

  bool any_given = false;  ///< some came compiled, so they may not be position-independent

  [[nodiscard]] const Object& module() const { return files.at(0); }
  [[nodiscard]] Strings paths() const;
  /// Of those under test.
  [[nodiscard]] std::int64_t code_bytes() const;
  /// False only if all that they use is known to reach no file by name.
  [[nodiscard]] bool may_use_files(const GuestToolchain& toolchain) const;
  /// Stands for the contents of those under test.
  [[nodiscard]] std::string digest() const;
  /// What is left to archives and libraries.
  [[nodiscard]] Strings undefined() const;
};

/// Options for some files of IR, in place of the settings'. The key is the name that a file is shown by.
using CodegenOverrides = std::map<std::string, CodegenOptions>;

struct CompileRequest {
  Module module;
  CompileConfig config;
  CodegenOverrides overrides;
  Strings gcc_flags;  ///< for linked sources
  Limits limits;      ///< for all but opt and llc

  [[nodiscard]] CompileConfig config_for(const IrFile& file) const;
};

Built<Objects> compile(const CompileRequest& request, const Workplace& workplace);

/// One file of IR, in any form. `is_generated` is whether the built-in compiler wrote it.
std::optional<BuildFailure> compile_file(const IrFile& input, const CompileConfig& config, const fs::path& output,
                                         OutputForm form, const Workplace& workplace, bool is_generated = false);

}  // namespace crossgate
