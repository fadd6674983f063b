// The start that repro, reduce and blame share: run what was selected, and find what fails.
#pragma once

#include "harness/commands/commands.h"

namespace crossgate {

struct Triage {
  /// Throws InputError or EnvironmentError if no cell fails. An expected failure is a failure here.
  explicit Triage(const Options& options);

  /// The first, which is said aloud if there are more. Throws InputError if more than one case fails.
  [[nodiscard]] std::size_t choose() const;

  Session session;
  Selection selection;
  Report report;
  std::vector<std::size_t> failing;
};

}  // namespace crossgate
