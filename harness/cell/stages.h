// The one way through a cell, for cases, finished programs and the fuzzer alike.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// Fills in the trace, as far as the cell gets. Its result has the failures and the figures, but no status yet.
void run_stages(Trace& trace, Session& session, const TraceOptions& options);
/// The first stage alone.
void produce_module(Trace& trace, Session& session);
/// Those up to the objects.
void build_objects(Trace& trace, Session& session, const TraceOptions& options);

}  // namespace crossgate
