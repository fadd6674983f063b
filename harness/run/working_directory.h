// Where a program runs: a directory of its own, in which it finds the files that lie beside its case.
#pragma once

#include "harness/build/context.h"

namespace crossgate {

/// Makes it afresh. It holds only copies, since the program may write to anything. docs/programs.md says which.
fs::path make_working_directory(const BuildContext& context);

}  // namespace crossgate
