// From a callback, do the module's unwind tables lead back to the caller of the entry, with all its registers?
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

using End = Unwinding::End;

std::string problem_of(const Unwinding& unwinding, const Facts& facts, const guest::report& report) {
  const Strings& functions = unwinding.functions;
  const std::string tables =
      functions.size() == 1 ? "the table of " + functions[0] : "one of the tables of " + listed(functions);
  if (facts.owed_tables.contains(unwinding.lacks_table))
    return unwinding.lacks_table + " must have an unwind table, and has none";
  if (unwinding.end == End::lost && !facts.may_generate_code) return tables + " does not lead back to the caller";
  if (unwinding.stack_error != 0)
    return fmt::format("{} leaves the stack pointer {} bytes off", tables, unwinding.stack_error);
  for (const auto& [slot, function] : unwinding.wrong_registers) {
    // No table can restore what the code itself does not.
    if (((report.changed_registers >> slot) & 1) != 0) continue;
    const std::string& name = facts.target->callee_saved[slot];
    return function.empty() ? fmt::format("{} does not say where {} is saved", tables, name)
                            : fmt::format("the table of {} gives {} a wrong value", function, name);
  }
  return {};
}

}  // namespace

Outcome check_unwinding(const Expectation& /*expectation*/, const Facts& facts, const Observations& observations) {
  const Observation& main = observations.main;
  // Code that has spoiled its own frames says nothing about its tables.
  if (!main.has_report || main.report.signal != 0 || main.report.stack_pointer_moved != 0)
    return main.has_report && main.report.made_callbacks == 0 ? Outcome::does_not_apply()
                                                              : held_if(false, "unwind tables");
  if (main.report.made_callbacks == 0) return Outcome::does_not_apply();
  const std::vector<Unwinding>& all = observations.unwindings;
  for (const Unwinding& unwinding : all) {
    if (const std::string problem = problem_of(unwinding, facts, main.report);
        !problem.empty() && (!unwinding.functions.empty() || unwinding.end == End::no_table))
      return Outcome::failed(
          {FailureKind::unwind, problem, {"an exception could not pass through it, nor a debugger or a profiler"}});
  }
  const auto is_whole = [](const Unwinding& unwinding) { return unwinding.end == End::at_entry; };
  if (std::ranges::any_of(all, is_whole)) return Outcome::held();
  const auto has_none = [](const Unwinding& unwinding) {
    return unwinding.end == End::no_table && unwinding.functions.empty();
  };
  if (!all.empty() && std::ranges::all_of(all, has_none)) return Outcome::does_not_apply();
  return Outcome::could_not_tell(Outcome::Doubt::listed,
                                 "unwind tables, since from no callback could every frame be followed");
}

}  // namespace crossgate
