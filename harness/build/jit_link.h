// Linking with one of LLVM's JIT linkers.
//
// The objects under test go to that linker. All else stands for the JIT's own process, and is linked into a shared
// object, the library: what gcc compiled, archives, stubs, and a table of the addresses of the objects' imports. Those
// differ from run to run, so each guest has the objects linked once more, for its own.
#pragma once

#include "harness/build/link.h"

namespace crossgate {

/// Such as "JITLink of LLVM 22.1.8"; empty for a mode that is no JIT's.
std::string jit_linker_of(LinkMode mode);
JitCommand jit_command(const LinkRequest& request);

/// The image has no library yet.
Built<Image> link_in_jit(const LinkRequest& request, const Workplace& workplace);
/// What stands in for `objects` in the link of the library.
Strings library_inputs(const Image& in_jit, const LinkRequest& request, const Workplace& workplace);
Image with_library(Image in_jit, const Image& library);

}  // namespace crossgate
