// Failures and changes, grouped so that what many cells have in common is said once.
#pragma once

#include "reports/grid.h"

namespace crossgate {

/// Cells that went wrong alike. One with several failures is in several of these.
struct SharedCause {
  std::string label;    ///< a kind of failure, "error" or "xpass"
  std::string example;  ///< in the words of its first cell
  bool is_recorded = false;
  std::vector<std::size_t> cells;  ///< by their positions in the report
};
/// New ones first, and then the commonest.
std::vector<SharedCause> causes_in(const Report& report);
/// With a first row of headings.
Table causes_table(const Report& report, const std::vector<SharedCause>& causes);

/// The positions of changes that differ only in their figures. Those that trip the gate come first, and added cells are
/// left out.
std::vector<std::vector<std::size_t>> group_changes(const std::vector<Change>& changes);
/// These have a first row of headings. The first has a row for each change, and the second for each group.
Table changes_table(const std::vector<Change>& changes);
Table grouped_changes_table(const std::vector<Change>& changes);

/// The total for each target, and then the cells that moved most. It has a first row of headings.
Table trend_table(const std::string& name, const Trend& trend);

}  // namespace crossgate
