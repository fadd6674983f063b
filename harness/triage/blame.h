// Finds the pass that brings a fault in, through -opt-bisect-limit.
#pragma once

#include <string>

#include "harness/cell/session.h"
#include "harness/triage/symptom.h"

namespace crossgate {

struct Blame {
  std::string pass;  ///< such as "early-ifcvt in llc"; empty if no pass is to blame
  std::string explanation;
};

Blame blame(const Cell& cell, const Symptom& symptom, Session& session);

}  // namespace crossgate
