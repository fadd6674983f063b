// The comparisons through which checks judge a run. The same calls write down what a check asks, for a repro folder, so
// what the folder asks cannot drift from what the check does.
#pragma once

#include "harness/checks/facts.h"
#include "harness/run/observation.h"

namespace crossgate {

bool agree(Scalar found, Scalar right, double tolerance);

/// Each `field` is a word of the observation's report, or of a callee's counts. While demands are being written down,
/// every answer is yes, so that a check goes on to its end.
class Ask {
 public:
  explicit Ask(const Observation& seen) : seen_(seen) {}

  [[nodiscard]] bool is(const guest::word& field, std::int64_t right, const std::string& name) const;
  [[nodiscard]] bool is_at_most(const guest::word& field, std::int64_t most, const std::string& name) const;
  [[nodiscard]] bool agrees(const guest::word& field, Scalar right, double tolerance, const std::string& name) const;
  [[nodiscard]] bool has_clear(const guest::word& field, std::size_t bit, const std::string& name) const;
  [[nodiscard]] bool raised(const std::string& kind) const;
  [[nodiscard]] bool kept_margins() const;
  [[nodiscard]] bool exited_with(std::int64_t status) const;
  /// These two say yes only if they are the same to the byte. Whether they are near enough is for the caller to find.
  [[nodiscard]] bool left_exactly(const std::vector<Tensor>& tensors, double tolerance) const;
  [[nodiscard]] bool printed_exactly(const std::string& text, double tolerance) const;

 private:
  bool note(const guest::word& field, Demands::Word demand) const;

  const Observation& seen_;
};

/// Only that the run comes to its end.
Demands demands_to_finish(const Expectation& expectation);
/// That, and all that the checks ask of `seen`, which is one of `observations`, however early it broke off.
Demands demands_on(const Observation& seen, const Expectation& expectation, const Facts& facts,
                   const Observations& observations);

}  // namespace crossgate
