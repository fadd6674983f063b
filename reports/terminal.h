// Reports for a person at a terminal or reading a CI log.
#pragma once

#include "reports/grid.h"

namespace crossgate {

struct TerminalStyle {
  bool colour = false;
  bool is_full = false;  ///< else a large run is cut down to totals, causes and examples
};

/// The grid, the problems and their causes, what changed, the footnotes, and last the verdict.
std::string write_terminal(const Report& report, TerminalStyle style = {});
/// The changes and the trends alone, with the gate's verdict.
std::string write_comparison(const Report& report, TerminalStyle style = {});
/// The heading, diagnosis and rerun command of one cell.
std::string describe(const CellResult& cell);
/// These have a first row of headings.
Table jit_support_table(const std::vector<Support>& support);
Table support_table(const std::vector<Support>& support);
std::string align_columns(const Table& table);
/// Control characters become visible, so that a case's text cannot drive the terminal.
std::string printable(std::string_view text);

}  // namespace crossgate
