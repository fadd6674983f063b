// Does each trampoline fit its buffer and get flushed? Is no code writable? Are closures' slots given back?
#include <fmt/core.h>

#include <utility>

#include "harness/checks/checks.h"
#include "harness/execution/support.h"

namespace crossgate {
namespace {

std::string too_short(std::uint64_t written, std::uint64_t reserved) {
  return fmt::format("llvm.init.trampoline writes {} bytes, but only {} are reserved", written, reserved);
}

std::string judge(const Job& job, const Observation& seen) {
  const guest::report& report = seen.report;
  if (report.trampoline_written > report.trampoline_reserved)
    return too_short(report.trampoline_written, report.trampoline_reserved);
  if (job.target.needs_flush && report.unflushed_trampolines != 0) {
    return fmt::format(
        "the instruction cache was flushed over {} of a trampoline's {} bytes; real hardware could run stale code",
        report.trampoline_flushed, report.trampoline_written);
  }
  if (report.writable_code_bytes != 0) return "memory was left both writable and executable";
  if (!seen.returned || !job.source.program || seen.reference->totals.cut_short) return {};
  const Totals& totals = seen.reference->totals;
  if (std::cmp_not_equal(report.live_closures, totals.live_closures)) {
    return fmt::format("{} closures are still live; expected {}", report.live_closures, totals.live_closures);
  }
  if (!totals.parallel_closures && std::cmp_greater(report.closure_slots, totals.most_live_closures)) {
    return fmt::format("{} slots were used for at most {} live closures, so released ones are not reused",
                       report.closure_slots, totals.most_live_closures);
  }
  return {};
}

/// Another compiler's trampolines lie in its own memory, so their buffers are read from its IR.
void check_buffers(const Job& job, CellResult& cell) {
  for (const IrFact& finding : job.findings()) {
    if (!finding.trampoline_bytes) continue;
    const int written = trampoline_support(job.lane, job.target, *job.cell.llvm).bytes.value_or(0);
    if (written <= *finding.trampoline_bytes) continue;
    cell.failures.push_back(
        {FailureKind::trampoline, too_short(written, *finding.trampoline_bytes), {describe(finding)}});
    return;
  }
}

}  // namespace

void check_trampolines(const Job& job, const Evidence& evidence, CellResult& cell) {
  report_first(evidence, FailureKind::trampoline, cell, [&](const Observation& seen) { return judge(job, seen); });
  if (!job.is_ours()) check_buffers(job, cell);
  if (evidence.main.report.inspected_mappings != 0 || !cell.failures.empty()) return;
  if (job.settings.forbids_writable_code)
    throw EnvironmentError(
        "the guest's mappings could not be read after the call, so writable code could not be ruled out");
  if (job.source.program && job.source.program->has(Function::Kind::closure))
    cell.unchecked.emplace_back("writable and executable mappings");
}

}  // namespace crossgate
