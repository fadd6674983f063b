// Where a program runs: in a private copy of its case's folder, so that it finds its files as it would by hand and can
// harm none of them.
//
// The copy stands for the whole file system, and starts empty. A PathWatch holds each call that names a path until
// what the path leads through has been copied, so a run pays only for what it uses.
#pragma once

#include "harness/run/bundle.h"
#include "harness/run/observation.h"
#include "toolchains/system/path_watch.h"

namespace crossgate {

/// Runs the program once in that directory.
using RunIn = std::function<Observation(const fs::path& directory, const Oversight& oversight)>;

/// The copy is made in `parent`. If the watch does not see `program` start, as when a runner starts it on another
/// machine, or if it disturbs the run, the program is run again in a copy of its whole suite. Throws InputError past
/// the limits of a copy.
Observation run_among_files(const DataFolder& data, const fs::path& parent, const fs::path& program,
                            const RunIn& run_in);

}  // namespace crossgate
