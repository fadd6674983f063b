// The first stage: from a case to the files that are compiled and linked.
#pragma once

#include "harness/build/context.h"
#include "harness/build/expectation.h"

namespace crossgate {

struct Module {
  /// IR, C, an object or an archive.
  struct Input {
    fs::path path;
    std::optional<IrFile> ir;
  };

  /// The code under test, which is IR or an object, and then what it links.
  std::vector<Input> inputs;
  Expectation expectation;
  /// The built-in compiler wrote its IR, so the user is not to blame if LLVM cannot read that.
  bool is_generated = false;

  /// Of the code under test; nothing if that is an object.
  [[nodiscard]] const std::optional<IrFile>& ir() const { return inputs.at(0).ir; }
  /// That, and then the IR that it links.
  [[nodiscard]] std::vector<IrFile> ir_files() const;
};

/// Through the front end for the case's form.
Built<Module> produce(const BuildContext& context);

/// One sentence on why trampolines do not work.
std::string explain_lack(const Support& support);

}  // namespace crossgate
