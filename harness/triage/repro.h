// A folder that shows a cell's failure with stock tools alone.
#pragma once

#include "harness/triage/repro_script.h"

namespace crossgate {

struct Repro {
  Trace trace;
  ReproScript script;
  Finished tried;  ///< what the script did
};

inline bool shows_fault(const Finished& script) {
  return script.exit.how == Exit::How::exited && script.exit.number == 1;
}

/// Writes all but the report, and runs the script. `directory` is an empty one of ours.
Repro write_repro(const Cell& cell, const CodegenOverrides& overrides, Session& session, const fs::path& directory);

}  // namespace crossgate
