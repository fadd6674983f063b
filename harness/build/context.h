// What each stage of building a cell may read, and how one says that the code under test stopped it.
//
// A stage returns its product or a BuildFailure. Where there can be no verdict it throws InputError or
// EnvironmentError.
#pragma once

#include <variant>

#include "harness/build/toolbox.h"
#include "harness/cases/plan.h"

namespace crossgate {

struct BuildFailure {
  Failure failure;
  std::string output;  ///< of the tool that failed
  Strings command;     ///< for a link
};

/// The failure, with the signal or the exit status that it came with.
Failure ended_by(const Exit& exit, Failure failure);

/// clang or flang finds a mistake in a source.
class SourceRefused : public InputError {
 public:
  using InputError::InputError;
};

template <class Product>
using Built = std::variant<Product, BuildFailure>;

/// One run of a front end, which the cells of a case share.
struct FrontEndRun {
  std::unique_ptr<TemporaryDirectory> directory;
  Finished finished;
};
using FrontEndRuns = Memo<Strings, FrontEndRun>;

/// Stages take it as const.
struct BuildContext {
  using TrampolineProbe = std::function<const Support&(const BuildContext&)>;
  BuildContext(const Cell& cell, Toolbox& toolbox, FrontEndRuns& front_end_runs, TrampolineProbe probe);

  [[nodiscard]] const Target& target() const { return *place.target; }
  [[nodiscard]] const GuestToolchain& toolchain() const { return toolbox.toolchain(target()); }
  /// Heeds `settings.plain`.
  [[nodiscard]] ToolRunner& tools() const { return toolbox.tools(settings.plain); }
  [[nodiscard]] CompileConfig compile_config() const;
  /// How llvm.init.trampoline fares at this place. Finding out takes a cell of its own.
  [[nodiscard]] const Support& trampolines() const { return probe(*this); }
  /// With the placeholders for this place filled in, and any in `more`.
  [[nodiscard]] Strings fill_in(const Strings& words, std::map<std::string, std::string> more = {}) const;
  /// A path in the cell's own directory.
  [[nodiscard]] fs::path file(const std::string& name) const { return directory.path() / name; }
  /// A tool's message, with our scratch directories taken out.
  [[nodiscard]] std::string tidy(const std::string& text) const;

  const Case& source;
  Place place;
  Settings settings;
  Toolbox& toolbox;
  FrontEndRuns& front_end_runs;
  TemporaryDirectory directory;
  TrampolineProbe probe;
  /// If set, opt and llc get only this long, and their failures are not confirmed.
  std::optional<std::chrono::milliseconds> rough_time_limit;
};

}  // namespace crossgate
