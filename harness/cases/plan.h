// From cases to cells.
#pragma once

#include "harness/cases/case.h"

namespace crossgate {

/// One case at one place.
struct Cell {
  /// Whatever the case's own axes say.
  Cell(const Case& source, const Place& place);

  [[nodiscard]] bool is_decided() const { return !result.reason.empty(); }
  [[nodiscard]] Settings settings() const;

  const Case* source;
  Place place;  ///< its link mode is filled in
  /// With its names and rerun command. One that is skipped, or whose case has a problem, already has its reason.
  CellResult result;
};

struct CasePlan {
  std::vector<Cell> cells;
  /// Targets that the case lists, and that were left out because nothing asked for them.
  Strings unselected_targets;
};

/// The command line's axes choose the cells, and those that the case does not list are skipped. On an axis that it
/// leaves open, the case's own list is the choice. But that list only ever narrows the default targets, or its suite's,
/// so a run needs the tools of no others.
CasePlan plan(const Case& source, Catalogue& catalogue);

}  // namespace crossgate
