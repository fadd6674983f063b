// A check states what it asks of a run as rules. One evaluator judges them here, and a repro folder gets the same
// demands, so what the folder asks cannot drift from what the check does.
#pragma once

#include "harness/checks/facts.h"
#include "harness/run/demands.h"
#include "harness/run/observation.h"

namespace crossgate {

struct Rule {
  enum class When : std::uint8_t { always, returned, broke_off };

  Demand demand;
  std::function<Failure()> complaint;  ///< for when it is not met. It may refer to the observation.
  When when = When::always;
};

using Rules = std::vector<Rule>;
/// What a check asks of that run, however far it got. The witness is null but for the run at the case's own count.
using RulesFor = Rules(const Expectation& expectation, const Facts& facts, const Observation& seen,
                       const Witness* witness);

// Demands on a word, by its offset in the report. `name` is what a repro folder calls it.
Demand word_is(std::size_t offset, Scalar right, std::string name, double tolerance = 0);
Demand word_is(std::size_t offset, std::int64_t right, std::string name);
Demand word_is_at_most(std::size_t offset, std::int64_t most, std::string name);
/// Of a word in an array.
constexpr std::size_t element(std::size_t offset, std::size_t index) { return offset + (index * sizeof(guest::word)); }
/// Of a word in one callee's counts.
constexpr std::size_t of_callee(std::size_t offset, std::size_t callee) {
  return sizeof(guest::report) + (callee * sizeof(guest::report_callee)) + offset;
}
/// Those that the run met, and then the rest of the model's, which it may not have got far enough to list.
std::vector<Observation::Callee> callees_of(const Expectation& expectation, const Observation& seen);
/// A complaint that is the same whatever was seen.
std::function<Failure()> saying(FailureKind kind, const char* message);

bool is_met(const Demand& demand, const Observation& seen);
/// The complaints of the first so many rules that apply and are not met.
std::vector<Failure> unmet(const Rules& rules, const Observation& seen, std::size_t most = 1);

}  // namespace crossgate
