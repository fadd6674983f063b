// Finds the pass that brings a fault in, through -opt-bisect-limit.
#pragma once

#include "harness/cell/trace.h"
#include "harness/triage/failure_signature.h"

namespace crossgate {

struct Blame {
  std::string explanation;
  bool needs_no_pass = false;  ///< the fault is there with no optional pass at all
  std::string pass;            ///< as options name it. If it is empty, none is to blame, and the rest means nothing.
  std::string title;           ///< as -opt-bisect-limit lists it
  bool is_in_opt = false;
  std::string function;     ///< empty for a pass over the whole module
  std::size_t file = 0;     ///< among the module's files of IR
  CodegenOverrides before;  ///< with these the cell passes
  CodegenOverrides after;   ///< and with these, which add that one pass, it fails

  [[nodiscard]] const char* tool() const { return is_in_opt ? "opt" : "llc"; }
};

Blame blame(const Cell& cell, const FailureSignature& signature, Session& session);
/// For a changed case: whether it passes just before some run of that pass and shows the signature just after, or, as
/// the original did, shows it with no optional pass. `options` are for each of the cells that this takes.
bool is_still_to_blame(const Blame& blamed, const Cell& cell, const FailureSignature& signature, Session& session,
                       const TraceOptions& options);

}  // namespace crossgate
