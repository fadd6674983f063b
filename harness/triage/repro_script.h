// The run.sh of a repro folder.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// What is in the folder, and what has to be shown.
struct ReproPlan {
  FailureKinds kinds;
  std::int64_t n = 0;
  std::optional<Growth> growth;
  std::vector<IrFile> modules;  ///< each shown by its name there
  Strings others;               ///< the user's C, objects and archives
  Strings driver_arguments;     ///< what gcc needs for the driver
  Strings needs;                ///< as the image had them
  bool has_landing_pads = false;
  Strings glue_arguments;  ///< and for the wrappers and stubs, which are linked with the objects
};

std::string script_of(const Trace& trace, const ReproPlan& plan);
/// Its opt and llc commands alone.
std::string compile_lines(const BuildContext& context, const ReproPlan& plan);

}  // namespace crossgate
