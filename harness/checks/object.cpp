// What the files themselves show: was a relocation cut short, does the image ask for an executable stack, is there
// vector arithmetic, and is it for vectors of this length?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {

Outcome check_relocations(const Expectation& /*expectation*/, const Facts& facts,
                          const Observations& /*observations*/) {
  constexpr std::size_t kListed = 4;
  if (!facts.cut_relocations) return Outcome::does_not_apply();
  const Strings& cuts = *facts.cut_relocations;
  if (!cuts.empty()) {
    const auto others = std::span(cuts).first(std::min(cuts.size(), kListed)).subspan(1);
    const std::string lead = "RuntimeDyld silently cut a relocation short: ";
    // The helper names the relocation's type, and then where it is.
    return Outcome::failed({.kind = FailureKind::link,
                            .message = lead + cuts[0],
                            .notes = {others.begin(), others.end()},
                            .signature = without_digits(lead + cuts[0].substr(0, cuts[0].find(' ')))});
  }
  // In 32 bits every offset reaches.
  if (facts.target->pointer_bytes == 4) return Outcome::does_not_apply();
  if (!facts.target->relocation_reaches.empty()) return Outcome::held();
  return Outcome::could_not_tell(Outcome::Doubt::listed, "relocations, which the target's data file does not describe");
}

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
