// Shows that each check bites: every fault must be caught, on every target where it is one, by the check meant for it,
// in a case that passes without it.
#include <fmt/core.h>

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

struct Trial {
  Faults faults;
  const char* case_name;
  FailureKind caught_by;
  /// The fact about a target's ABI without which this is no mistake.
  bool (*only_if)(const Target&) = nullptr;
};

const std::vector<Trial> kTrials{
    {{Fault::alloca_in_loop}, "packed/loop_call", FailureKind::entry_alloca},
    {{Fault::no_handle_cache}, "packed/loop_call", FailureKind::handle_cache},
    {{Fault::alloca_in_loop, Fault::no_handle_cache}, "packed/loop_call", FailureKind::stack_growth},
    {{Fault::alloca_in_loop, Fault::no_handle_cache}, "stack/small_stack", FailureKind::stack_overflow},
    {{Fault::captures_in_loop}, "stack/parallel_in_loop", FailureKind::stack_growth},
    {{Fault::buffer_in_loop}, "stack/buffer_in_loop", FailureKind::stack_growth},
    {{Fault::large_buffer_on_stack}, "stack/large_buffer", FailureKind::stack_depth},
    {{Fault::shared_cache_slot}, "packed/two_callees", FailureKind::handle_cache},
    {{Fault::cached_failure}, "packed/lookup_fails_once", FailureKind::handle_cache},
    {{Fault::racy_cache}, "packed/race_on_first_call", FailureKind::handle_cache},
    {{Fault::unordered_cache_load}, "packed/loop_call", FailureKind::handle_cache},
    {{Fault::shared_arguments}, "packed/race_on_first_call", FailureKind::result},
    {{Fault::leak_on_error}, "stack/workspace_on_error", FailureKind::workspace_leak},
    {{Fault::kept_result}, "packed/object_result", FailureKind::workspace_leak},
    {{Fault::clobbered_register},
     "packed/loop_call",
     FailureKind::callee_saved,
     [](const Target& t) { return !t.clobber.empty(); }},
    {{Fault::wrong_unwind_table},
     "packed/loop_call",
     FailureKind::unwind,
     [](const Target& t) { return !t.saved_registers.empty(); }},
    {{Fault::ignored_status}, "packed/callee_fails", FailureKind::result},
    {{Fault::wrong_type_code}, "packed/argument_types", FailureKind::result},
    {{Fault::wrong_widening}, "packed/integer_widths", FailureKind::result},
    {{Fault::short_trampoline}, "closures/intrinsic_capture", FailureKind::trampoline},
    {{Fault::no_flush},
     "closures/intrinsic_capture",
     FailureKind::trampoline,
     [](const Target& t) { return t.needs_flush; }},
    {{Fault::writable_code}, "closures/intrinsic_capture", FailureKind::trampoline},
    {{Fault::executable_stack}, "closures/capture", FailureKind::exec_stack},
    {{Fault::shared_environment}, "closures/outlives_maker", FailureKind::result},
    {{Fault::no_sign_extension},
     "closures/narrow_results",
     FailureKind::result,
     [](const Target& t) { return t.extends_results; }},
    {{Fault::dropped_init}, "fusion/odd_shapes", FailureKind::result},
    {{Fault::dropped_tail}, "fusion/odd_shapes", FailureKind::result},
    {{Fault::buffer_in_loop}, "fusion/tile_buffers", FailureKind::stack_depth},
    {{Fault::large_buffer_on_stack}, "fusion/large_intermediate", FailureKind::stack_depth},
};

std::string name_of(const Faults& faults) {
  Strings names;
  for (const Fault fault : faults) names.emplace_back(name_of(fault));
  return join(names, ",");
}

struct Tally {
  int caught = 0;
  int missed = 0;
  int errors = 0;
  std::string details;

  /// The entry for one target, from its cells without and with the fault.
  std::string add(const Trial& trial, const Target& target, const Report& clean, const Report& faulty) {
    if (trial.only_if != nullptr && !trial.only_if(target)) return "n/a";
    std::string entry = "n/a";
    for (std::size_t i = 0; i < clean.cells.size(); ++i) {
      const CellResult& before = clean.cells[i];
      const CellResult& after = faulty.cells[i];
      if (before.target != target.name || before.status == Status::skip) continue;
      if (before.status == Status::pass && after.kinds().contains(trial.caught_by)) {
        entry = "caught";
        continue;
      }
      const bool unknown = !before.ran() || !after.ran();
      ++(unknown ? errors : missed);
      details += fmt::format("{} was not shown to be caught by {}:\n{}", name_of(trial.faults),
                             name_of(trial.caught_by), describe(before.status == Status::pass ? after : before));
      return unknown ? "ERROR" : "MISSED";
    }
    caught += entry == "caught" ? 1 : 0;
    return entry;
  }
};

}  // namespace

ExitCode selftest_command(const Options& options) {
  Session session(options.target_files);
  const std::vector<const Target*> targets = session.catalogue.targets(options.settings().axes[kTargetAxis]);
  const auto run_case = [&](const char* case_name, const Faults& faults) {
    Options chosen = options;
    chosen.paths = {fs::path(data_directory() / "cases" / case_name).string() + std::string(kKernelExtension)};
    if (!faults.empty()) chosen.directives.push_back({"fault", name_of(faults), {"--fault"}});
    Report report = run_cells(session, Selection(session, chosen).cells, {options.threads});
    if (!report.complete) throw Interrupted();
    return report;
  };

  Table table{{"fault", "case", "check"}};
  for (const Target* target : targets) table[0].push_back(target->name);
  std::map<std::string, Report> clean;
  Tally tally;
  for (const ProgressLine progress; const Trial& trial : kTrials) {
    progress.show(fmt::format("[{}/{}] {}", table.size(), kTrials.size(), name_of(trial.faults)));
    if (!clean.contains(trial.case_name)) clean[trial.case_name] = run_case(trial.case_name, {});
    const Report faulty = run_case(trial.case_name, trial.faults);
    table.push_back({name_of(trial.faults), trial.case_name, std::string(name_of(trial.caught_by))});
    for (const Target* target : targets)
      table.back().push_back(tally.add(trial, *target, clean[trial.case_name], faulty));
  }
  print(fmt::format(
      "{}\n{}n/a: it is no mistake on that target, or this LLVM has no trampolines there\n{} caught, {} missed{}\n",
      align_columns(table), tally.details, tally.caught, tally.missed,
      tally.errors > 0 ? fmt::format(", {} could not run", tally.errors) : ""));
  if (tally.errors > 0) return kCouldNotTell;
  return tally.missed > 0 ? kCheckFailed : kAsExpected;
}

}  // namespace crossgate
