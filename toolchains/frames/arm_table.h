// Takes one frame off a stack by .ARM.exidx, which 32-bit ARM has for exceptions in place of .eh_frame.
#pragma once

#include "toolchains/frames/machine.h"

namespace crossgate {

/// `index` is the place and the size of that section in `image`, which holds a file's data by their addresses.
/// `registers` become the caller's if the step is done.
Unwound step_by_arm_index(const StackMemory& image, std::pair<Address, Address> index, Address function,
                          const StackMemory& memory, Registers& registers);

}  // namespace crossgate
