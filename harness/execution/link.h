// From objects to an image, always through the target's real linker.
//
// The general way is a whole program, linked by gcc as the user would. A module that needs nothing but the runtime
// can instead be a shared object for the long-lived guest, which is several times quicker. If anything about that
// goes wrong before the module runs, it is linked as a program after all, so every link error is a program's.
#pragma once

#include "harness/execution/job.h"

namespace crossgate {

/// Finds the entry, and links in the quicker way if that is safe.
void link_image(Job& job);
void link_program(Job& job);

}  // namespace crossgate
