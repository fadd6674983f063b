// A cell's program with no guest runtime in it, as anyone would link it.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// Whether it says by its end or its output that it went wrong, and needs nothing of ours to run.
bool checks_itself(const Trace& trace);
/// For a main that was linked as a program.
Strings link_without_runtime(const Trace& trace);

}  // namespace crossgate
