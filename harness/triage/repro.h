// A folder that shows a cell's failure with stock tools alone.
#pragma once

#include "harness/cell/session.h"

namespace crossgate {

/// Writes the folder, and returns what its run.sh did when it was tried.
Finished write_repro(const Cell& cell, Session& session, const fs::path& directory);

inline bool shows_fault(const Finished& script) {
  return script.exit.how == Exit::How::exited && script.exit.number == 1;
}
/// Whether `write_repro` made it.
bool is_repro_directory(const fs::path& directory);

}  // namespace crossgate
