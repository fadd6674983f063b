// Where a program runs: a directory of its own, in which it finds the files that lie beside its case.
#pragma once

#include "harness/build/context.h"

namespace crossgate {

/// Makes it afresh. A file that the case or its arguments name is copied, since it may be written to, and so are
/// the others, up to a limit. The rest are linked. Other cases and expected output are left out unless they are named.
fs::path make_working_directory(const BuildContext& context);

}  // namespace crossgate
