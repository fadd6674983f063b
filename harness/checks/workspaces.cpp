// Is every workspace freed exactly once, on the error path too?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {

void check_workspaces(const Job& /*job*/, const Evidence& evidence, CellResult& cell) {
  report_first(evidence, FailureKind::workspace_leak, cell, [](const Observation& seen) -> std::string {
    const guest::report& report = seen.report;
    if (report.bad_frees != 0) return "something that is no live workspace was freed";
    if (!seen.returned || report.leaked_workspaces == 0) return {};
    return fmt::format("{} of {} workspaces ({} bytes) were never freed", report.leaked_workspaces, report.workspaces,
                       with_commas(static_cast<long long>(report.leaked_bytes)));
  });
}

}  // namespace crossgate
