// Builds and runs a program of many generated samples, with none of a cell's checks. harness/generators/generator.h
// says what such a program prints.
#pragma once

#include "harness/cell/session.h"

namespace crossgate {

/// Generated programs take milliseconds, but an emulator may have to start first.
constexpr std::chrono::milliseconds kRoughRunLimit{1500};

struct MarkedRun {
  CellResult result;                    ///< it has a failure only if the program could not be built
  std::vector<std::size_t> steps_done;  ///< that came out right, for each sample
};

/// A sample that crashes or hangs is passed over, and the program is started again after it. `patience` is for opt and
/// llc. Throws InputError or EnvironmentError where there can be no verdict.
MarkedRun run_marked(const Cell& cell, Session& session, std::size_t samples, std::chrono::milliseconds patience);

}  // namespace crossgate
