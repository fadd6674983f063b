#include "harness/triage/failure_signature.h"

namespace crossgate {

FailureSignature::FailureSignature(const CellResult& failing) : kinds(failing.kinds()) {
  // An overflow comes and goes with the size of a frame, but the growth behind it stays.
  lead = kinds.contains(FailureKind::stack_growth) ? FailureKind::stack_growth : failing.failures.at(0).kind;
  words = std::ranges::find(failing.failures, lead, &Failure::kind)->signature;
}

bool FailureSignature::is_shown_by(const CellResult& cell) const {
  const auto found = std::ranges::find(cell.failures, lead, &Failure::kind);
  return found != cell.failures.end() && found->signature == words && std::ranges::includes(kinds, cell.kinds());
}

}  // namespace crossgate
