// Running only part of what the paths name.
#pragma once

#include "harness/commands/commands.h"

namespace crossgate {

/// The cells of a report that failed anew, could not run, or tripped its gate. Throws InputError if there are none.
std::set<CellKey> cells_to_rerun(const std::string& report);
/// With the values of those cells for each axis that the options do not name.
Options with_axes_of(const std::set<CellKey>& cells, Options options);

/// Keeps the cases whose names hold one of `patterns`. Throws InputError if there are none.
void keep_named(const Strings& patterns, Selection& selection);
/// Throws InputError if the selection lacks one.
void keep_cells(const std::set<CellKey>& cells, Selection& selection);

}  // namespace crossgate
