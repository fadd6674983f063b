// How long a scalable vector must be for the code to be right.
#pragma once

#include "harness/checks/facts.h"

namespace crossgate {

/// From the IR's vscale_range and features, the options, the objects' attributes, and the processor that was named.
Facts::VectorLength vector_length_of(const Target& target, const CodegenOptions& options,
                                     const std::vector<const IrReading*>& readings, const Objects& objects);

}  // namespace crossgate
