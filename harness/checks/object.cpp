// What the files themselves show: does the image ask for an executable stack, and is there vector arithmetic?
#include "harness/checks/checks.h"

namespace crossgate {

Outcome check_executable_stack(const Expectation& expectation, const Facts& facts,
                               const Observations& /*observations*/) {
  if (!expectation.forbids_executable_stack) return Outcome::does_not_apply();
  if (!facts.image.executable_stack) return Outcome::held();
  return Outcome::failed(
      {FailureKind::exec_stack, "the image asks for an executable stack, which hardened systems refuse"});
}

Outcome check_vectors(const Expectation& expectation, const Facts& facts, const Observations& /*observations*/) {
  const Strings& patterns = facts.target->vector_patterns;
  if (!expectation.wants_vectors) return Outcome::does_not_apply();
  if (patterns.empty())
    return Outcome::could_not_tell(Outcome::Doubt::listed,
                                   "vector instructions, which the target's data file does not describe");
  if (std::ranges::any_of(facts.instructions, [&](const std::string& line) { return matches_any(patterns, line); }))
    return Outcome::held();
  return Outcome::failed(
      {FailureKind::compile, "the object holds no vector arithmetic", {"looked for: " + join(patterns, " | ")}});
}

}  // namespace crossgate
