// What makes a failure of a changed case, or under changed options, the same failure.
#pragma once

#include <string>

#include "reports/model.h"

namespace crossgate {

struct FailureSignature {
  /// `failing` has at least one failure.
  explicit FailureSignature(const CellResult& failing);

  /// The leading kind is there, with the same words, and no kind is new.
  [[nodiscard]] bool is_shown_by(const CellResult& cell) const;

  FailureKind lead = FailureKind::result;
  FailureKinds kinds;
  /// What tells one crash or refusal from another, without names and numbers. Empty for other kinds.
  std::string words;
};

/// It ran and no check failed, whatever its case expected.
inline bool is_clean(const CellResult& cell) { return cell.ran() && cell.failures.empty(); }

}  // namespace crossgate
