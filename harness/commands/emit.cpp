#include <unistd.h>

#include <cstdio>

#include "harness/cases/walk.h"
#include "harness/cell/trace.h"
#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "toolchains/system/own_files.h"

namespace crossgate {
namespace {

std::string emit_graph(const Cell& cell, Toolbox& toolbox, const std::string& form) {
  if (!cell.source->graph) throw InputError({cell.source->shown}, "only a graph has tasks and schedules");
  const Graph& graph = *cell.source->graph;
  ScheduleDatabase database = toolbox.schedules(cell.settings().schedules);
  if (form == "tasks") return graph.describe(*cell.place.target, database);
  for (const ScheduleRecord& record : graph.schedules.records) database.add(record);
  return database.write();
}

Built<std::string> emit(const Cell& cell, Session& session, const std::string& form) {
  if (form == "tasks" || form == "schedules") return emit_graph(cell, session.toolbox, form);
  const Trace trace = trace_module(cell, session);
  if (!trace.module) return BuildFailure{trace.result.failures.at(0)};
  const CellSetup& setup = *trace.setup;
  const Module module = adapt(*trace.module, setup.adapt_request(trace.expectation.call), setup.workplace);
  const std::optional<IrFile>& ir = module.ir();
  if (!ir) throw InputError({cell.source->shown}, "it is an object already");
  if (form == "ir" && !cell.place.pipeline.optimises) return read_file(ir->path);
  const std::map<std::string, OutputForm> forms{
      {"ir", OutputForm::optimised_ir}, {"asm", OutputForm::assembly}, {"obj", OutputForm::object}};
  const fs::path output = setup.workplace.file("emitted");
  if (auto failure =
          compile_file(*ir, setup.compile_config, output, forms.at(form), setup.workplace, module.is_generated))
    return *failure;
  return form == "obj" ? read_file(output) : setup.workplace.tidy(read_file(output));
}

void save(const fs::path& file, const std::string& bytes) {
  if (!is_named_like_source(file) && !is_named_like_source(real_path(file))) return save_file(file, bytes);
  OwnFiles(file.parent_path()).save(file.filename(), bytes);
}

}  // namespace

ExitCode emit_command(const Options& options) {
  Session session(options.target_files);
  const Selection selection(session, options);
  // A database of schedules is added to in place.
  if (options.form != "schedules" || real_path(options.output) != real_path(options.settings().schedules))
    refuse_input(options.output, inputs_of(options, &selection));
  const auto is_several = [](const Strings& values) { return values.size() > 1 || has(values, "all"); };
  if (selection.cases.size() != 1 || std::ranges::any_of(options.settings().axes, is_several)) {
    throw InputError("emit takes one case, and at most one target, LLVM and pipeline");
  }
  if (options.form == "obj" && options.output.empty() && isatty(STDOUT_FILENO) != 0)
    throw InputError("an object is not text; name a file with -o");
  const auto usual =
      std::ranges::find(selection.cells, Pipeline{.level = 2}, [](const Cell& cell) { return cell.place.pipeline; });
  const Cell& cell = usual != selection.cells.end() ? *usual : selection.cells[0];
  if (cell.source->bound_to != nullptr && cell.is_decided()) throw InputError({cell.source->shown}, cell.result.reason);
  const Built<std::string> emitted = emit(cell, session, options.form);
  if (const auto* stopped = std::get_if<BuildFailure>(&emitted)) {
    std::fputs(("crossgate: " + stopped->failure.message + "\n").c_str(), stderr);
    return kCheckFailed;
  }
  const auto& bytes = std::get<std::string>(emitted);
  options.output.empty() ? print(bytes) : save(options.output, bytes);
  return kAsExpected;
}

}  // namespace crossgate
