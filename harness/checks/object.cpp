// What the files themselves show: does the image ask for an executable stack, is there vector arithmetic, and is it for
// vectors of this length?
#include <fmt/core.h>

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

Outcome check_vector_length(const Expectation& /*expectation*/, const Facts& facts, const Observations& observations) {
  const auto& [least, most, chosen] = facts.vector_length;
  if (!facts.target->vector_option.empty() && facts.ir && !facts.ir->error.empty())
    return Outcome::could_not_tell(Outcome::Doubt::listed,
                                   "the length of vectors, since the linked LLVM cannot read the IR");
  if (!facts.vector_length.is_bounded()) return Outcome::does_not_apply();
  const auto found = static_cast<int>(observations.main.report.vector_bits);
  if (found == 0 || (found >= least && found <= most)) return held_if(found != 0, "the length of vectors");
  return Outcome::could_not_tell(
      Outcome::Doubt::machine,
      fmt::format("the code is for vectors of at {} {} bits, and the processor that runs {} here has {}",
                  found < least ? "least" : "most", found < least ? least : most, facts.target->name, found));
}

}  // namespace crossgate
