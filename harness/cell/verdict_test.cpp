#include "harness/cell/verdict.h"

#include <gmock/gmock.h>

#include "harness/cell/attribution.h"

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;

/// What becomes of a cell with that doubt, and perhaps a failure beside it.
std::string cell_with(Doubt doubt, bool also_failed) {
  CellResult result;
  Outcome doubtful = Outcome::could_not_tell(doubt, "why");
  doubtful.check = "some";
  const std::vector outcomes{doubtful, also_failed ? Outcome::failed({FailureKind::crash}) : Outcome::held()};
  record_outcomes(outcomes, {}, result);
  if (const Attribution found = attribute_doubts(outcomes, also_failed, "case"); !found.is_verdict())
    return (found.cause == Attribution::Cause::input ? "bad input " : "error ") + found.reason;
  EXPECT_EQ(result.checks.at("some"), (CheckResult{Verdict::could_not_tell, "why"}));
  decide_status(std::nullopt, result);
  return std::string(name_of(result.status)) + " " + join(result.unchecked, "");
}

TEST(Verdict, ADoubtNeverVanishesFromAPass) {
  for (const auto& [doubt, alone, beside_failure] : std::vector<std::tuple<Doubt, std::string, std::string>>{
           {Doubt::listed, "pass some: why", "fail some: why"},
           {Doubt::listed_unless_failed, "pass some: why", "fail "},
           {Doubt::demanded, "error why", "fail "},
           {Doubt::machine, "error why", "error why"},
           {Doubt::bad_input, "bad input case: why", "bad input case: why"}}) {
    EXPECT_EQ(cell_with(doubt, false), alone);
    EXPECT_EQ(cell_with(doubt, true), beside_failure);
    EXPECT_EQ(all_pass({Outcome::could_not_tell(doubt, "why")}), alone.starts_with("pass"));
  }
}

}  // namespace
}  // namespace crossgate
