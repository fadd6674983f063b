// The files that a case needs beside it, though no directive names them.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// Those that lie under the source's own folder.
void copy_headers(const fs::path& source, const BuildContext& context, const fs::path& directory,
                  fs::copy_options options);
/// Those that it mentions, if it is a main that may open a file.
void copy_data(const Trace& trace, const fs::path& directory, fs::copy_options options);

}  // namespace crossgate
