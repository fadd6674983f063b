// The C of a repro folder: a driver that makes one call, and checks what failed.
#pragma once

#include "harness/triage/repro_script.h"

namespace crossgate {

/// Writes driver.c and what it needs, and fills in the plan's arguments for gcc.
void write_driver(const Trace& trace, ReproPlan& plan, const fs::path& directory);

}  // namespace crossgate
