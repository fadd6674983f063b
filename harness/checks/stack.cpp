// Does the stack stay flat as the loop count rises, and within the case's budget?
#include <fmt/core.h>

#include <cmath>

#include "harness/checks/checks.h"
#include "harness/execution/build.h"

namespace crossgate {
namespace {

constexpr std::size_t kListedCauses = 3;

std::string size_text(std::int64_t bytes) {
  if (bytes % (1 << 20) == 0) return fmt::format("{} MiB", bytes >> 20);
  return bytes % 1024 == 0 ? fmt::format("{} KiB", bytes >> 10) : with_commas(bytes) + " byte";
}

std::int64_t to_three_figures(double value) {
  const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(value)) - 2));
  return std::llround(std::round(value / unit) * unit);
}

Strings causes_among(const std::vector<IrFact>& findings, const std::string& lead) {
  for (const auto what : {IrFact::What::repeated_alloca, IrFact::What::sized_alloca, IrFact::What::recursion}) {
    Strings notes;
    for (const IrFact& finding : findings) {
      if (finding.what == what && notes.size() < kListedCauses) notes.push_back(lead + describe(finding));
    }
    if (!notes.empty()) return notes;
  }
  return {};
}

/// What the module uses from outside itself and the runtime.
Strings outside_symbols(const Job& job) {
  Strings names = read_elf(job.objects.at(0)).imports();
  std::erase_if(names, [&](const std::string& name) {
    return name.empty() || name == ".TOC." || name == "_GLOBAL_OFFSET_TABLE_" ||
           job.lane.session.toolchain(job.target).runtime_exports.contains(name);
  });
  return names;
}

std::vector<IrFact> facts_in(const Job& job, const IrFile& file) {
  const IrReading reading = read_ir(job.lane.session.tools, file);
  if (!reading.error.empty()) throw InputError(reading.error);
  return reading.facts;
}

/// Reading IR gives hints, never the verdict.
Strings explain_growth(const Job& job) {
  if (!job.ir) return {};
  try {
    for (const IrFile& file : ir_files(job)) {
      if (Strings notes = causes_among(facts_in(job, file), "likely cause: "); !notes.empty()) return notes;
    }
    if (job.cell.pipeline.optimises) {
      const IrFile optimised{job.directory.path() / "optimised.ll", "optimised.ll"};
      compile_ir(job, *job.ir, optimised.path, OutputForm::optimised_ir);
      if (Strings notes = causes_among(facts_in(job, optimised), "likely cause, which opt brought in: ");
          !notes.empty())
        return notes;
    }
  } catch (const InputError&) {
    return {"no hint, since the linked LLVM cannot read this IR"};
  }
  Strings notes{"the IR looks bounded, so the code generator is the suspect"};
  for (const IrFact& finding : job.findings()) {
    if (finding.what == IrFact::What::guarded_alloca)
      notes.push_back("this should run only once: " + describe(finding));
  }
  if (const Strings outside = outside_symbols(job); notes.size() == 1 && !outside.empty())
    notes.push_back("unless the growth is in something that it uses: " + listed(outside));
  return notes;
}

}  // namespace

void check_stack(const Job& job, const Evidence& evidence, CellResult& cell) {
  const Settings& settings = job.settings;
  cell.stack = evidence.stack;
  if (!evidence.stack) {
    if (!cell.failures.empty()) return;
    if (settings.max_stack)
      throw EnvironmentError("the process left without a report, so its stack depth could not be held to the budget");
    cell.unchecked.emplace_back("the stack, since the process left without a report");
    return;
  }
  const StackUse& stack = *evidence.stack;
  const double slope = stack.bytes_per_iteration.value_or(0);
  if (slope > 0) {
    const DepthSample& top = stack.samples.back();
    const double overflow_at =
        static_cast<double>(top.n) + (static_cast<double>(settings.stack_bytes - top.bytes) / slope);
    const std::string size = size_text(settings.stack_bytes);
    cell.failures.push_back(
        {FailureKind::stack_growth,
         fmt::format("{} bytes per iteration; {} {} stack overflows near n = {}", std::round(slope * 1000) / 1000,
                     size.starts_with('8') ? "an" : "a", size, with_commas(to_three_figures(overflow_at))),
         explain_growth(job)});
  } else if (const auto overflow = std::ranges::find(cell.failures, FailureKind::stack_overflow, &Failure::kind);
             overflow != cell.failures.end()) {
    overflow->notes = causes_among(job.findings(), "likely cause: ");
  }
  if (evidence.varies && !stack.bytes_per_iteration)
    cell.unchecked.emplace_back("stack growth, since fewer than four loop counts could be run");
  if (settings.max_stack && stack.peak_bytes > *settings.max_stack) {
    cell.failures.push_back(
        {FailureKind::stack_depth, fmt::format("the peak is {} bytes, and the budget is {}",
                                               with_commas(stack.peak_bytes), with_commas(*settings.max_stack))});
  }
}

}  // namespace crossgate
