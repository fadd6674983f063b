// The other build that `against` names, whose answer is taken to be right.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// It is built and run twice, once for all the cells that share it. Throws InputError if the case can have none.
const Witness& witness_for(const Trace& trace, Session& session);

/// Makes a source gcc's to compile.
Directive gcc_as_compiler(const Case& source, const Target& target, Session& session);

}  // namespace crossgate
