// From cases to cells.
#pragma once

#include <deque>

#include "harness/cases/case.h"

namespace crossgate {

struct Cell;

/// Where a case is run.
struct Place {
  const Target* target = nullptr;
  const Llvm* llvm = nullptr;
  Pipeline pipeline;

  /// Whatever the case's own axes say.
  [[nodiscard]] Cell cell_of(const Case& source) const;
  auto operator<=>(const Place&) const = default;
};

struct Cell {
  const Case* source = nullptr;
  const Target* target = nullptr;
  const Llvm* llvm = nullptr;
  Pipeline pipeline;
  /// With its names and rerun command filled in. One that is skipped already has its reason too.
  CellResult result;

  [[nodiscard]] bool is_decided() const { return !result.reason.empty(); }
  [[nodiscard]] Place place() const { return {target, llvm, pipeline}; }
  [[nodiscard]] Settings settings() const;
  [[nodiscard]] CompileConfig config(const Settings& settings) const;
};

/// The values of the three axes, found once and shared by every cell.
class Axes {
 public:
  explicit Axes(const std::vector<Target>& targets) : targets_(targets) {}

  /// The usual three if `names` is empty.
  [[nodiscard]] std::vector<const Target*> targets(const Strings& names) const;
  /// The linked one if `spellings` is empty. A second build of one version has "+2" after it, to tell them apart.
  std::vector<const Llvm*> llvms(const Strings& spellings);
  static std::vector<Pipeline> pipelines(const Strings& names);

  /// A case's own `target`, `opt` and `llvm` say what it runs on by default. The command line's choose the cells,
  /// and those that the case does not list are skipped.
  std::vector<Cell> plan(const Case& source);

 private:
  const std::vector<Target>& targets_;
  std::deque<Llvm> llvms_;
};

/// Whether the directive was given as an option.
inline bool is_option(const Directive& directive) { return directive.origin.line == 0; }

}  // namespace crossgate
