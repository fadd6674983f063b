// Is each callee looked up once, and is the cache safe to share between threads?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

std::string times(std::int64_t count) { return count == 1 ? "once" : fmt::format("{} times", count); }

HandleCounts counts_of(const guest::report_callee& counts) {
  const auto calls = static_cast<std::int64_t>(counts.calls);
  const auto found = static_cast<std::int64_t>(counts.lookups - counts.failed_lookups);
  return {calls, static_cast<std::int64_t>(counts.lookups), std::max<std::int64_t>(0, calls - found)};
}

std::string judge(const Job& job, const Observation& seen) {
  if (seen.report.too_many_callees != 0) throw InputError({job.source.shown}, "it looks up more than 1024 callees");
  if (seen.report.unknown_handles != 0) return "a call was made through a handle that no lookup gave";
  const Reference* reference = job.source.program ? seen.reference : nullptr;
  const bool exact = reference != nullptr && seen.returned && !reference->totals.cut_short;
  // TVM's older cache has no lock, so threads that miss together each look up, and that is harmless.
  const auto allowed =
      static_cast<std::int64_t>(reference == nullptr ? std::max<std::uint64_t>(1, seen.report.threads) : 1);
  for (std::size_t i = 0; i < seen.callees.size(); ++i) {
    const auto& [name, raw] = seen.callees[i];
    const HandleCounts counts = counts_of(raw);
    const std::int64_t expected = exact && i < reference->callees.size() ? reference->callees[i].lookups : 1;
    if (exact ? counts.lookups != expected : counts.lookups - static_cast<std::int64_t>(raw.failed_lookups) > allowed) {
      return fmt::format("{} was looked up {} in {} calls; expected {}", name, times(counts.lookups), counts.calls,
                         times(expected));
    }
  }
  return {};
}

void check_counted_calls(const Job& job, const Observation& seen, CellResult& cell) {
  if (!seen.has_report && !job.settings.max_calls.empty() && cell.failures.empty()) {
    throw EnvironmentError("the process left without a report, so its calls could not be counted");
  }
  for (const auto& [symbol, most] : seen.has_report ? job.settings.max_calls : std::map<std::string, std::int64_t>()) {
    const auto count = static_cast<std::int64_t>(seen.report.counted[cell.counted_calls.size()]);
    cell.counted_calls[symbol] = count;
    if (count > most)
      cell.failures.push_back({FailureKind::handle_cache,
                               fmt::format("{} was called {}; expected at most {}", symbol, times(count), most)});
  }
}

}  // namespace

void check_handles(const Job& job, const Evidence& evidence, CellResult& cell) {
  const Observation& main = evidence.main;
  if (main.has_report && (job.entry_kind >= guest::ENTRY_PACKED || !main.callees.empty())) {
    HandleCounts total;
    for (const auto& [name, raw] : main.callees) {
      const HandleCounts counts = cell.callees[name] = counts_of(raw);
      total = {total.calls + counts.calls, total.lookups + counts.lookups, total.hits + counts.hits};
    }
    cell.handles = total;
  }
  report_first(evidence, FailureKind::handle_cache, cell,
               [&](const Observation& seen) { return seen.has_report ? judge(job, seen) : ""; });
  check_counted_calls(job, main, cell);
  if (!job.is_ours()) return;
  // An emulator on a strongly ordered host would never show this, so it is read from the IR.
  const auto unordered = std::ranges::find(job.findings(), IrFact::What::unordered_cache_load, &IrFact::what);
  if (unordered == job.findings().end()) return;
  cell.failures.push_back(
      {FailureKind::handle_cache,
       "the cache is read without acquire ordering, so a thread could see a handle before what it points at",
       {describe(*unordered)}});
}

}  // namespace crossgate
