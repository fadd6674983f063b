// The run.sh of a repro folder.
#pragma once

#include "harness/triage/replay.h"

namespace crossgate {

struct ReproScript {
  std::string text;
  SourceFiles sources;
  /// Its runs of opt and llc; and where it needs no runtime, its link and its run too. They are as a person would type.
  Strings commands;
  Strings data;  ///< the files that the program opened
};

/// Copies into the directory all that the script reads. `overrides` are those of the trace.
ReproScript prepare_script(const Trace& trace, const CodegenOverrides& overrides, bool with_runtime,
                           const fs::path& directory);

}  // namespace crossgate
