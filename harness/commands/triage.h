// The start that repro, reduce and blame share: run what was selected, and find what fails.
#pragma once

#include "harness/commands/commands.h"
#include "harness/triage/reduce_case.h"
#include "toolchains/system/own_files.h"

namespace crossgate {

struct Triage {
  /// Throws InputError or EnvironmentError if no cell fails. An expected failure is a failure here.
  explicit Triage(const Options& options);

  /// The first, which is said aloud if there are more. Throws InputError if more than one case fails.
  [[nodiscard]] const Cell& choose() const;
  [[nodiscard]] std::vector<Cell> cells_like(const Cell& cell) const;

  /// Saves each better case as `name` in `folder`, and says how it goes. `start` is the cell's draft. Throws
  /// Interrupted, after saying so.
  Reduced reduce(const Cell& cell, const Draft& start, const Options& options, const OwnFiles& folder,
                 const fs::path& name);

  Session session;
  Selection selection;
  Report report;
  std::vector<std::size_t> failing;
};

}  // namespace crossgate
