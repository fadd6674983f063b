// A call that does not fit its function would crash correct code, or pass without running its loop.
#pragma once

#include "harness/execution/job.h"

namespace crossgate {

/// Throws InputError if the module's IR shows that a C entry cannot get the arguments, or give the result, that the
/// case's call names. Where the IR leaves that open, as with a struct that is passed in pieces, the call stands.
void check_call(const Job& job);

}  // namespace crossgate
