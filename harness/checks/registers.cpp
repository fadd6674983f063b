// Do the caller's registers and stack pointer survive the call, and is the stack aligned at each callback?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {

void check_registers(const Job& job, const Evidence& evidence, CellResult& cell) {
  const Strings& names = job.target.callee_saved;
  if (names.empty()) {
    cell.unchecked.emplace_back("callee-saved registers and the stack pointer");
  } else if (!evidence.main.returned && cell.failures.empty()) {
    cell.unchecked.emplace_back("callee-saved registers and the stack pointer, since main did not return");
  }
  report_first(evidence, FailureKind::callee_saved, cell, [&](const Observation& seen) {
    const guest::report& report = seen.report;
    Strings problems;
    Strings changed;
    for (std::size_t i = 0; i < std::min<std::size_t>(names.size(), guest::MAX_SAVED_SLOTS); ++i) {
      if (report.register_found[i] != report.register_given[i] && !has(changed, names[i])) changed.push_back(names[i]);
    }
    if (!changed.empty())
      problems.push_back(fmt::format("{} did not survive the call of {}", join(changed, ", "), job.entry));
    if (report.stack_pointer_moved != 0) {
      problems.push_back(fmt::format("the stack pointer came back {} bytes off",
                                     static_cast<std::int64_t>(report.stack_pointer_moved)));
    }
    if (report.misaligned_by != 0) {
      problems.push_back(fmt::format("at a callback the stack was {} bytes off its alignment of {}",
                                     report.misaligned_by, job.target.stack_alignment));
    }
    return join(problems, "; ");
  });
}

}  // namespace crossgate
