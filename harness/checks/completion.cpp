// Did the call come back? If not: an overflow, another crash, a limit, or an early exit.
#include <fmt/core.h>

#include <csignal>

#include "harness/checks/checks.h"
#include "harness/execution/glue.h"

namespace crossgate {
namespace {

const Symbol* symbol_at(const Job& job, std::uint64_t offset) {
  return offset == 0 ? nullptr : job.image_facts.symbol_at(offset - 1);
}

std::string in_function(const Job& job, const guest::report& report) {
  const Symbol* function = symbol_at(job, report.pc_offset);
  return function != nullptr ? " in " + function->name : "";
}

const Symbol* stub_at(const Job& job, std::uint64_t offset) {
  const auto& symbols = job.image_facts.symbols;
  const auto begin = std::ranges::find(symbols, kStubsBegin, &Symbol::name);
  const auto end = std::ranges::find(symbols, kStubsEnd, &Symbol::name);
  const bool inside =
      begin != symbols.end() && end != symbols.end() && offset > begin->address && offset <= end->address;
  return inside ? symbol_at(job, offset) : nullptr;
}

/// A real instruction that the processor refuses is the machine's lack. A trap, or bytes that are no instruction, is a
/// crash.
void excuse_missing_instruction(const Job& job, const Observation& seen) {
  const std::string& instruction = seen.instruction;
  if (seen.report.signal != SIGILL || instruction.empty() ||
      has(job.target.traps, instruction.substr(0, instruction.find(' '))))
    return;
  throw EnvironmentError(fmt::format(
      "the processor that runs {} here lacks the instruction '{}'; a target file can name another runner or model",
      job.target.name, instruction));
}

std::string describe_signal(const Job& job, const Observation& seen) {
  excuse_missing_instruction(job, seen);
  const guest::report& report = seen.report;
  for (const std::uint64_t offset : {report.pc_offset, report.fault_offset}) {
    if (const Symbol* stub = stub_at(job, offset)) return "reached the missing symbol " + stub->name;
  }
  const bool near_null = (report.signal == SIGSEGV || report.signal == SIGBUS) && report.fault_address < 4096;
  return signal_name(static_cast<int>(report.signal)) + in_function(job, report) +
         (near_null ? fmt::format(", at address {}", report.fault_address) : "");
}

std::string describe_crash(const Job& job, const Observation& seen) {
  const Exit& exit = seen.process.exit;
  if (exit.how == Exit::How::out_of_time || seen.report.overflowed != 0) return {};
  if (exit.how > Exit::How::out_of_time) return "the code " + exit.text();
  if (seen.scribbled)
    return "the code wrote over the guest runtime's memory, so nothing that it recorded can be trusted";
  if (seen.report.signal != 0) return describe_signal(job, seen);
  if (exit.how == Exit::How::signalled) return "the process " + exit.text();
  if (seen.stage == guest::STAGE_LOADING) return "the process " + exit.text() + " before its entry was called";
  if (job.entry_kind != guest::ENTRY_MAIN && !seen.returned)
    return fmt::format("the process {} before {} returned", exit.text(), job.entry);
  return {};
}

}  // namespace

void check_completion(const Job& job, const Evidence& evidence, CellResult& cell) {
  report_first(evidence, FailureKind::timeout, cell, [](const Observation& seen) {
    return seen.process.exit.how == Exit::How::out_of_time ? "the code " + seen.process.exit.text() : "";
  });
  report_first(evidence, FailureKind::crash, cell, [&](const Observation& seen) { return describe_crash(job, seen); });
  report_first(evidence, FailureKind::stack_overflow, cell, [&](const Observation& seen) {
    if (seen.report.overflowed == 0) return std::string();
    return fmt::format("all {} bytes of the stack were used{}{}", with_commas(job.settings.stack_bytes),
                       in_function(job, seen.report),
                       evidence.varies && &seen == &evidence.main ? " at n = " + with_commas(seen.n) : "");
  });
  if (evidence.main.process.left_processes) cell.notes.emplace_back("the code left processes behind, which were ended");
}

}  // namespace crossgate
