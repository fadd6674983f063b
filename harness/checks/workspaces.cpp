// Is every workspace freed exactly once, on the error path too? And every object that a callee returns?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

std::string judge(const Observation& seen) {
  const guest::report& report = seen.report;
  const Ask ask(seen);
  if (!ask.is(report.bad_frees, 0, "the number of frees of what is no live workspace"))
    return "something that is no live workspace was freed";
  if (!seen.returned || ask.is(report.leaked_workspaces, 0, "the number of workspaces never freed")) return {};
  return fmt::format("{} of {} workspace{} ({} bytes) {} never freed", report.leaked_workspaces, report.workspaces,
                     report.workspaces == 1 ? "" : "s", with_commas(static_cast<long long>(report.leaked_bytes)),
                     report.leaked_workspaces == 1 ? "was" : "were");
}

}  // namespace

Outcome check_workspaces(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  const bool applies = facts.entry.is_packed() || main.report.workspaces != 0;
  return judge_runs(expectation, observations, FailureKind::workspace_leak, judge,
                    applies ? held_if(main.returned, "workspaces") : Outcome::does_not_apply());
}

Outcome check_objects(const Expectation& expectation, const Facts& /*facts*/, const Observations& observations) {
  if (!expectation.same_calls_as_model) return Outcome::does_not_apply();
  const auto problem = [](const Observation& seen) {
    const auto kept = static_cast<std::int64_t>(seen.report.kept_objects);
    if (!seen.returned || Ask(seen).is(seen.report.kept_objects, 0, "the number of objects never released"))
      return std::string();
    return kept > 0 ? fmt::format("{} that callees returned {} never released", counted(kept, "object"),
                                  kept == 1 ? "was" : "were")
                    : "an object was released twice";
  };
  return judge_runs(expectation, observations, FailureKind::workspace_leak, problem,
                    held_if(observations.main.returned, "objects"));
}

}  // namespace crossgate
