// Takes one frame off a stack, by the rules in .eh_frame or .debug_frame.
#pragma once

#include "toolchains/frames/machine.h"

struct Dwarf_CFI_s;

namespace crossgate {

/// `address` is in the frame's function, as the file has it. `registers` become the caller's if the step is done.
Unwound step_by_dwarf(Dwarf_CFI_s* table, Address address, const Target& target, const StackMemory& memory,
                      Registers& registers);

}  // namespace crossgate
