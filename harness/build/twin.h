// Code that can throw nothing has no unwind tables. To find its frames, llc is asked for them after the fact.
#pragma once

#include "harness/build/link.h"

namespace crossgate {

/// Links the image again, with a debugger's table for every function that came from IR. It is only read, never run.
/// Nothing if there is no IR, or it cannot be built.
std::optional<fs::path> link_twin(const Objects& objects, const Image& image, const BuildContext& context,
                                  const CodegenOverrides& overrides);

}  // namespace crossgate
