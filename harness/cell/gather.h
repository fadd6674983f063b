// Reads a cell's IR and objects for the facts that the checks need, so that no check has to start a tool.
#pragma once

#include "harness/checks/facts.h"

namespace crossgate {

/// All but the entry, the image and the sources. `readings` keeps what was read, for the case's other cells.
Facts gather(const Module& module, const Objects& objects, const BuildContext& context,
             Memo<std::string, IrReading>& readings);
Facts::Sources gather_sources(const Objects& objects, const BuildContext& context, const CodegenOverrides& overrides);

}  // namespace crossgate
