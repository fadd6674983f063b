// Code that can throw nothing has no unwind tables, and a private function has no symbol. To find their frames, llc is
// asked for both after the fact.
#pragma once

#include "harness/build/link.h"

namespace crossgate {

/// Links the image again, with a name and a debugger's table for every function that came from IR. It is only read,
/// never run. A JIT's keeps its debug information too. Nothing if it would be no different, if it cannot be built, or
/// if its functions lie elsewhere than the image's.
std::optional<fs::path> link_debug_build(const CompileRequest& request, const Objects& objects, const Image& image,
                                         const Workplace& workplace);

}  // namespace crossgate
