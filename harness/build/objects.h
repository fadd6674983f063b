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
  /// What is left to archives and libraries.
  [[nodiscard]] Strings undefined() const;
};

/// Options for some files of IR, in place of the settings'. The key is the name that a file is shown by.
using CodegenOverrides = std::map<std::string, CodegenOptions>;

CompileConfig config_for(const IrFile& file, const BuildContext& context, const CodegenOverrides& overrides);

Built<Objects> compile(const Module& module, const BuildContext& context, const CodegenOverrides& overrides = {});

/// One of the module's files of IR, in any form.
std::optional<BuildFailure> compile_file(const Module& module, const IrFile& input, const BuildContext& context,
                                         const CompileConfig& config, const fs::path& output, OutputForm form);

}  // namespace crossgate
