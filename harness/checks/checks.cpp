#include "harness/checks/checks.h"

#include <fmt/core.h>

#include <array>

namespace crossgate {

void run_checks(const Job& job, const Evidence& evidence, CellResult& cell) {
  constexpr std::array kChecks{
      check_completion, check_result,    check_stack,       check_entry_allocas,    check_handles,
      check_workspaces, check_registers, check_trampolines, check_executable_stack, check_vectors,
  };
  for (const auto check : kChecks) check(job, evidence, cell);
}

void report_first(const Evidence& evidence, FailureKind kind, CellResult& cell,
                  const std::function<std::string(const Observation&)>& problem) {
  for (const Observation* seen : evidence.judged()) {
    const std::string message = problem(*seen);
    if (message.empty()) continue;
    cell.failures.push_back({kind, seen == &evidence.main ? message : fmt::format("at n = {}, {}", seen->n, message)});
    return;
  }
}

}  // namespace crossgate
