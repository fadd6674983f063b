#include <fmt/core.h>

#include "harness/cell/support.h"
#include "harness/commands/bless_output.h"
#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/commands/narrow.h"
#include "harness/commands/outputs.h"
#include "harness/commands/publish.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// A stored schedule that fits no task of this run is probably stale, and would otherwise go unnoticed.
Strings unmatched_schedules(Session& session, const std::vector<Cell>& cells) {
  std::map<fs::path, std::set<std::string>> structures;
  for (const Cell& cell : cells) {
    if (std::ranges::count(cell.source->directives, "schedules", &Directive::name) == 0) continue;
    std::set<std::string>& known = structures[cell.settings().schedules];
    for (const Task& task : cell.source->graph ? cell.source->graph->tasks : std::vector<Task>())
      known.insert(task.structure);
  }
  Strings notes;
  for (const auto& [file, known] : structures) {
    for (const ScheduleRecord& record : session.toolbox.schedules(file).records) {
      if (!known.contains(record.structure)) {
        notes.push_back(fmt::format("{} ({}) matches no task in this run", record.origin, record.task));
      } else if (!record.target.empty() && std::ranges::count(session.targets, record.target, &Target::name) == 0) {
        notes.push_back(
            fmt::format("{} ({}) matches no target: none is called {}", record.origin, record.task, record.target));
      }
    }
  }
  return notes;
}

void record_tools(Session& session, const std::vector<Cell>& cells, Report& report) {
  report.tools["crossgate"] = CROSSGATE_VERSION;
  for (std::size_t i = 0; i < cells.size() && report.complete; ++i) {
    const Target& target = *cells[i].place.target;
    if (!report.cells[i].ran()) continue;
    report.tools["LLVM " + cells[i].place.llvm->version] = cells[i].place.llvm->linked ? "linked" : "outside";
    if (const std::string& name = report.cells[i].front_end; !name.empty()) {
      std::string& known = report.tools["front ends for LLVM " + report.cells[i].llvm];
      if (!has(split(known, ";"), name)) known += (known.empty() ? "" : "; ") + name;
    }
    if (const CellResult& cell = report.cells[i]; !cell.jit_linker.empty())
      report.tools[cell.link_mode] = cell.jit_linker;
    if (report.tools.contains("gcc for " + target.name)) continue;
    report.tools["gcc for " + target.name] = session.toolbox.toolchain(target).gcc_version;
    report.tools["runner for " + target.name] = runner_version(target);
  }
}

/// The closure table, for the targets and LLVMs on which something ran, if any case has closures.
void record_support(Session& session, const std::vector<Cell>& cells, const Options& options, Report& report) {
  std::vector<Place> places;
  bool wanted = false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!report.cells[i].ran()) continue;
    places.push_back(cells[i].place);
    const auto& checks = report.cells[i].checks;
    wanted |= checks.contains("trampoline-buffers") && checks.at("trampoline-buffers").was_made();
    wanted |= cells[i].source->program && cells[i].source->program->has(Function::Kind::closure);
  }
  if (wanted && report.complete)
    report.support = closure_support(session, places, options.threads, options.settings().plain);
}

/// Leaves only this shard's cells.
Shard take_shard(const std::string& text, std::vector<Cell>& cells) {
  Shard shard = parse_shard(text);
  std::string keys;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    keys += cells[i].result.key().lines();
    if (shard.holds(cells[i].result.key())) shard.positions.push_back(i);
  }
  shard.whole = fingerprint(keys);
  std::erase_if(cells, [&](const Cell& cell) { return !shard.holds(cell.result.key()); });
  return shard;
}

ExitCode list_files(const std::vector<Cell>& cells) {
  std::set<const Case*> listed;
  for (const Cell& cell : cells) {
    if (listed.insert(cell.source).second) print(cell.source->name + "\t" + cell.source->path.string() + "\n");
  }
  return kAsExpected;
}

}  // namespace

ExitCode run_command(const Options& options) {
  const Publisher publisher(options);
  Session session(options.target_files);
  const std::set<CellKey> again = options.failed.empty() ? std::set<CellKey>() : cells_to_rerun(options.failed);
  Selection selection(session, with_axes_of(again, options), publisher.recorded_names());
  check_reports(options, inputs_of(options, &selection));
  if (!again.empty()) keep_cells(again, selection);
  if (!options.filters.empty()) keep_named(options.filters, selection);
  if (options.files) return list_files(selection.cells);
  Strings notes = selection.notes;
  append(notes, unmatched_schedules(session, selection.cells));
  const auto shard = options.shard.empty() ? std::nullopt : std::optional(take_shard(options.shard, selection.cells));
  Report report = run_with_progress(session, selection.cells,
                                    {options.threads, options.out, options.bless_output, publisher.needs_frames()});
  Inputs data;
  for (const CellResult& cell : report.cells) data.insert(cell.opened.begin(), cell.opened.end());
  check_reports(options, data);
  if (options.bless_output && report.complete) append(notes, bless_output(selection.cells, report));
  report.notes = notes;
  report.scopes = {selection.scope};
  report.shard = shard;
  if (publisher.writes_files()) {
    try {
      record_tools(session, selection.cells, report);
      record_support(session, selection.cells, options, report);
    } catch (const Interrupted&) {
      report.complete = false;
    }
  }
  std::set<std::string> cases;
  for (const Case& source : selection.cases) cases.insert(source.name);
  return publisher.publish(report, cases, selection.roots);
}

}  // namespace crossgate
