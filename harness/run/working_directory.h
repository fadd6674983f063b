// Where a program runs: a directory of its own, in which it finds the files that lie beside its case.
#pragma once

#include "harness/build/context.h"

namespace crossgate {

/// Makes it afresh. It holds only copies, since the program may write to anything. docs/programs.md says which.
fs::path make_working_directory(const BuildContext& context);

enum class DataFiles : std::uint8_t {
  all,
  mentioned,  ///< those that the case names or may compute the name of, and no others that happen to lie there
};
void copy_data_files(const BuildContext& context, const fs::path& directory, DataFiles which);

}  // namespace crossgate
