// Hints from reading IR, for modules that cannot be run.
#include <fmt/core.h>

#include "harness/cell/support.h"
#include "harness/cell/trace.h"
#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/terminal.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

/// What is worth saying of a fact, and whether it is likely to be a fault.
std::pair<std::string, bool> assess(const IrFact& fact, const CellSetup& setup, Session& session) {
  switch (fact.what) {
    case IrFact::What::repeated_alloca: return {"may take more stack on every iteration", true};
    case IrFact::What::guarded_alloca: return {"is in a loop, but looks as if it runs only once", false};
    case IrFact::What::trampoline: break;
    default: return {};
  }
  const Support& support = trampoline_support(session, setup);
  if (!support.works()) return {"will not work: " + explain_lack(support), true};
  const int written = support.bytes.value_or(0);
  if (fact.trampoline_bytes.value_or(written) >= written) return {};
  return {fmt::format("reserves {} bytes, but LLVM {} writes {} on {}", fact.trampoline_bytes.value_or(0), support.llvm,
                      written, support.target),
          true};
}

/// What would be sure to stop it running here, if it were reached.
std::vector<Hazard> ties_of(const IrFile& file, const CellSetup& setup) {
  const bool is_foreign = !file.triple.empty() && !setup.target().matches(file.triple);
  Portability found = read_portability(setup.workplace.tools(), file, "", {});
  std::erase_if(found.hazards, [&](const Hazard& hazard) {
    return hazard.what != Hazard::What::address &&
           !(is_foreign && hazard.is_certain && found.matters_on(setup.target(), hazard));
  });
  return found.hazards;
}

}  // namespace

ExitCode scan_command(const Options& options) {
  Session session(options.target_files);
  // Nothing is compiled, so a file can be read for any target that is asked for.
  Options retargeted = options;
  if (!options.settings().axes[kTargetAxis].empty()) retargeted.directives.push_back({"retarget", "", {"--target"}});
  const Selection selection(session, retargeted);
  std::set<std::tuple<const Case*, const Target*, const Llvm*>> scanned;
  std::set<std::string> said;
  int faults = 0;
  for (const Cell& cell : selection.cells) {
    if (cell.result.bad_input) throw InputError(cell.result.reason);
    if (cell.is_decided() || cell.source->form == Case::Form::object ||
        !scanned.emplace(cell.source, cell.place.target, cell.place.llvm).second)
      continue;
    const Trace trace = trace_module(cell, session);
    if (!trace.module) throw InputError({cell.source->shown}, trace.result.failures.at(0).message);
    const std::optional<IrFile>& ir = trace.module->ir();
    const IrReading reading = ir ? read_ir(trace.setup->workplace.tools(), *ir) : IrReading();
    if (!reading.error.empty())
      throw InputError({ir->shown, reading.error_line},
                       fmt::format("LLVM {} cannot read this: {}", linked_llvm().version, reading.error));
    for (const IrFact& fact : reading.facts) {
      const auto [remark, is_fault] = assess(fact, *trace.setup, session);
      const std::string lead = cell.source->form == Case::Form::ir ? "" : cell.source->shown + ": ";
      const std::string text =
          fmt::format("{}{}\n  {}: this {}\n", lead, describe(fact), is_fault ? "warning" : "note", remark);
      if (remark.empty() || !said.insert(text).second) continue;
      faults += is_fault ? 1 : 0;
      print(printable(text));
    }
    for (const Hazard& hazard : ir ? ties_of(*ir, *trace.setup) : std::vector<Hazard>()) {
      const bool is_address = hazard.what == Hazard::What::address;
      const std::string text = fmt::format(
          "{}\n  note: this {}\n", describe(hazard),
          is_address ? "is in the process that made the IR" : "is not portable to " + cell.place.target->name);
      if (said.insert(text).second) print(printable(text));
    }
  }
  if (scanned.empty()) throw EnvironmentError("there was no IR to scan");
  print(fmt::format("{}. Reading IR gives hints; 'crossgate run' measures.\n", counted(faults, "warning")));
  return faults > 0 ? kCheckFailed : kAsExpected;
}

}  // namespace crossgate
