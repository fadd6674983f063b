// Between a front end and opt: what the settings ask to be done to IR that was made for a JIT.
#pragma once

#include "harness/build/module.h"

namespace crossgate {

/// By a file's digest and the function that was asked for.
using IrReadings = Memo<std::string, IrReading>;

/// Finds the function that a glob in the call means, retargets the IR, takes out inline assembly that has a stub, and
/// adds a caller for an entry that C cannot call. Most modules come back as they were. Throws InputError.
Module adapt(Module module, const BuildContext& context, IrReadings& readings);

/// Throws InputError if the failures could come from what the IR assumes of the machine or the process that it was made
/// for. A crash of LLVM's is its own fault all the same, and only gets a note.
void rule_out_origin(std::vector<Failure>& failures, const Module& module, const BuildContext& context);

}  // namespace crossgate
