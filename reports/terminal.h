// Reports for a person at a terminal or reading a CI log.
#pragma once

#include "reports/grid.h"

namespace crossgate {

/// The grid, then each problem, then the totals.
std::string write_terminal(const Report& report, bool colour);
/// The heading, diagnosis and rerun command of one cell.
std::string describe(const CellResult& cell);
/// These have a first row of headings. Changes that trip the gate come first, and added cells are left out.
Table changes_table(const std::vector<Change>& changes);
Table jit_support_table(const std::vector<Support>& support);
Table support_table(const std::vector<Support>& support);
std::string align_columns(const Table& table);
/// Control characters become visible, so that a case's text cannot drive the terminal.
std::string printable(std::string_view text);

}  // namespace crossgate
