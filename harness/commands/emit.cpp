#include <unistd.h>

#include <cstdio>

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/execution/build.h"

namespace crossgate {
namespace {

std::string emit_graph(const Job& job, const std::string& form) {
  if (!job.source.graph) throw InputError({job.source.shown}, "only a graph has tasks and schedules");
  const Graph& graph = *job.source.graph;
  ScheduleDatabase database = job.lane.session.schedules(job.settings.schedules);
  if (form == "tasks") return graph.describe(job.target, database);
  for (const ScheduleRecord& record : graph.schedules.records) database.add(record);
  return database.write();
}

std::string emit(Job& job, const std::string& form) {
  if (form == "tasks" || form == "schedules") return emit_graph(job, form);
  produce_module(job);
  if (!job.ir) throw InputError({job.source.shown}, "it is an object already");
  if (form == "ir" && !job.cell.pipeline.optimises) return read_file(job.ir->path);
  const std::map<std::string, OutputForm> forms{
      {"ir", OutputForm::optimised_ir}, {"asm", OutputForm::assembly}, {"obj", OutputForm::object}};
  const fs::path output = job.directory.path() / "emitted";
  compile_ir(job, *job.ir, output, forms.at(form));
  return form == "obj" ? read_file(output) : job.tidy(read_file(output));
}

}  // namespace

ExitCode emit_command(const Options& options) {
  Session session(options.target_files);
  const Selection selection(session, options);
  const Settings chosen = options.settings();
  if (selection.cases.size() != 1 || chosen.targets.size() > 1 || has(chosen.targets, "all") ||
      chosen.llvms.size() > 1 || chosen.pipelines.size() > 1) {
    throw InputError("emit takes one case, and at most one target, LLVM and pipeline");
  }
  if (options.form == "obj" && options.output.empty() && isatty(STDOUT_FILENO) != 0)
    throw InputError("an object is not text; name a file with -o");
  const auto usual = std::ranges::find(selection.cells, Pipeline{.level = 2}, &Cell::pipeline);
  const Cell& cell = usual != selection.cells.end() ? *usual : selection.cells[0];
  if (cell.source->bound_to != nullptr && cell.is_decided()) throw InputError({cell.source->shown}, cell.result.reason);
  Lane lane(session);
  SharedWork shared;
  Job job(cell, lane, shared);
  try {
    const std::string bytes = emit(job, options.form);
    options.output.empty() ? print(bytes) : save_file(options.output, bytes);
  } catch (const CellFailure& stopped) {
    std::fputs(("crossgate: " + stopped.failure.message + "\n").c_str(), stderr);
    return kCheckFailed;
  }
  return kAsExpected;
}

}  // namespace crossgate
