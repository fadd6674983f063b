// What the stages of building have in common. Each takes a request, which names all its inputs, and a workplace.
//
// A stage returns its product or a BuildFailure. Where there can be no verdict it throws InputError or
// EnvironmentError.
#pragma once

#include <variant>

#include "harness/build/toolbox.h"
#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

struct BuildFailure {
  Failure failure;
  std::string output;  ///< of the tool that failed
  Strings command;     ///< for a link
};

/// Its message is our `lead` and then the tool's own `words`.
Failure tool_failure(FailureKind kind, const std::string& lead, const std::string& words);
/// The failure, with the signal or the exit status that it came with.
Failure ended_by(const Exit& exit, Failure failure);

/// clang or flang finds a mistake in a source.
class SourceRefused : public InputError {
 public:
  using InputError::InputError;
};

template <class Product>
using Built = std::variant<Product, BuildFailure>;

/// Work that the cells of one case share.
struct SharedWork {
  struct FrontEndRun {
    std::unique_ptr<TemporaryDirectory> directory;
    Finished finished;
  };

  /// By the command, and whether it was served.
  Memo<std::pair<Strings, bool>, FrontEndRun> front_end_runs;
  /// By a file's digest and the function that was asked for.
  Memo<std::string, IrReading> readings;
};

/// Where a stage works. Nothing here changes what it makes.
struct Workplace {
  /// Served, unless `is_plain`.
  [[nodiscard]] ToolRunner& tools() const { return toolbox.tools(is_plain); }
  [[nodiscard]] fs::path file(const std::string& name) const { return directory / name; }
  /// A tool's message, with our scratch directories taken out.
  [[nodiscard]] std::string tidy(const std::string& text) const;
  /// With the prototype of `function`, if one is named.
  [[nodiscard]] const IrReading& reading_of(const IrFile& file, const std::string& function = "") const;

  Toolbox& toolbox;
  SharedWork& shared;
  fs::path directory;  ///< the cell's own
  bool is_plain = false;
};

}  // namespace crossgate
