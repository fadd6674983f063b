#include "harness/triage/repro.h"

#include "harness/triage/bare_program.h"

namespace crossgate {

Repro write_repro(const Cell& cell, const CodegenOverrides& overrides, Session& session, const fs::path& directory) {
  Repro repro{trace_cell(cell, session, {.codegen = overrides})};
  const Trace& trace = repro.trace;
  if (trace.result.failures.empty())
    throw EnvironmentError("the failure did not come back when the cell was run again");
  if (!trace.module)
    throw InputError({cell.source->shown},
                     "it fails before there is any IR, so there is nothing for stock tools to run");
  if (trace.module->is_program)
    throw InputError({cell.source->shown}, "its compiler links it, so there is nothing for stock tools to run");

  const auto attempt = [&](bool with_runtime) {
    repro.script = prepare_script(trace, overrides, with_runtime, directory);
    write_file(directory / "run.sh", repro.script.text);
    fs::permissions(directory / "run.sh", fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    // The folder is tried with the cell's own tools, whatever our environment says.
    repro.tried =
        run({.argv = {fs::absolute(directory / "run.sh")},
             .environment = {"LLVM_BIN=", "OPT=", "LLC=", "GCC=", "OBJCOPY=", "OBJDUMP=", "READELF=", "QEMU="},
             .under_test = true},
            {.time = std::chrono::minutes(1) + (8 * trace.setup->settings.limits.time), .kept_output = 32 << 10});
    fs::remove_all(directory / "built");
    return shows_fault(repro.tried);
  };
  // A stray write may do no harm until the program is laid out as the cell's was.
  if (!checks_itself(trace) || (!attempt(false) && trace.objects)) attempt(true);
  return repro;
}

}  // namespace crossgate
