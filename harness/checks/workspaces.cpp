// Is every workspace freed exactly once, on the error path too?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

std::string judge(const Observation& seen) {
  const guest::report& report = seen.report;
  if (report.bad_frees != 0) return "something that is no live workspace was freed";
  if (!seen.returned || report.leaked_workspaces == 0) return {};
  return fmt::format("{} of {} workspaces ({} bytes) were never freed", report.leaked_workspaces, report.workspaces,
                     with_commas(static_cast<long long>(report.leaked_bytes)));
}

}  // namespace

Outcome check_workspaces(const Expectation& expectation, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  const bool applies = facts.entry.is_packed() || main.report.workspaces != 0;
  return judge_runs(expectation, observations, FailureKind::workspace_leak, judge,
                    applies ? held_if(main.returned, "workspaces") : Outcome::does_not_apply());
}

}  // namespace crossgate
