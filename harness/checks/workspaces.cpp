// Is every workspace freed exactly once, on the error path too? And every object that a callee returns?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {

Rules workspace_rules(const Expectation& /*expectation*/, const Facts& /*facts*/, const Observation& seen,
                      const Witness* /*witness*/) {
  const guest::report& report = seen.report;
  const auto leak = [&report] {
    return Failure{
        FailureKind::workspace_leak,
        fmt::format("{} of {} workspace{} ({} bytes) {} never freed", report.leaked_workspaces, report.workspaces,
                    report.workspaces == 1 ? "" : "s", with_commas(static_cast<long long>(report.leaked_bytes)),
                    report.leaked_workspaces == 1 ? "was" : "were")};
  };
  return {{word_is(offsetof(guest::report, bad_frees), 0, "the number of frees of what is no live workspace"),
           saying(FailureKind::workspace_leak, "something that is no live workspace was freed")},
          {word_is(offsetof(guest::report, leaked_workspaces), 0, "the number of workspaces never freed"), leak,
           Rule::When::returned}};
}

Rules object_rules(const Expectation& expectation, const Facts& /*facts*/, const Observation& seen,
                   const Witness* /*witness*/) {
  if (!expectation.same_calls_as_model) return {};
  const auto complaint = [kept = static_cast<std::int64_t>(seen.report.kept_objects)] {
    return Failure{FailureKind::workspace_leak, kept > 0
                                                    ? fmt::format("{} that callees returned {} never released",
                                                                  counted(kept, "object"), kept == 1 ? "was" : "were")
                                                    : "an object was released twice"};
  };
  return {{word_is(offsetof(guest::report, kept_objects), 0, "the number of objects never released"), complaint,
           Rule::When::returned}};
}

Outcome check_workspaces(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  const bool applies = facts.entry.is_packed() || main.report.workspaces != 0;
  return judge_rules(workspace_rules, expectation, facts, observations,
                     applies ? held_if(main.returned, "workspaces") : Outcome::does_not_apply());
}

Outcome check_objects(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  if (!expectation.same_calls_as_model) return Outcome::does_not_apply();
  return judge_rules(object_rules, expectation, facts, observations, held_if(observations.main.returned, "objects"));
}

}  // namespace crossgate
