// The files that a case needs beside it, though no directive names them.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// Those that lie under the source's own folder.
void copy_headers(const fs::path& source, const CellSetup& setup, const fs::path& directory, fs::copy_options options);
/// What the cell's runs used, by paths from its case's folder.
DataUse data_used_by(const Trace& trace);

}  // namespace crossgate
