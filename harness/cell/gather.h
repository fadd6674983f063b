// Reads a cell's IR and objects for the facts that the checks need, so that no check has to start a tool.
#pragma once

#include "harness/checks/facts.h"

namespace crossgate {

/// All that the IR and the objects say. `compiled` is what they came from.
Facts gather(const CompileRequest& compiled, const LinkRequest& linked, bool wants_instructions,
             const Workplace& workplace);
Facts::Sources gather_sources(const CompileRequest& compiled, const Objects& objects, const Workplace& workplace);

}  // namespace crossgate
