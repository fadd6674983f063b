#include "harness/commands/triage.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "harness/triage/companions.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

/// The headers and data that the case needs go in the folder of `file`, unless one of that name is there.
void copy_companions(const Cell& cell, Session& session, const fs::path& file, const Draft::Writer& write) {
  const Trace trace = trace_cell(cell, session, {Policy::trial()});
  const TemporaryDirectory found(session.toolbox.scratch());
  for (const fs::path& name : data_used_by(trace).opened) {
    if (*name.begin() != "..") {
      save_file(found.path() / name, read_file(cell.source->directory() / name, SIZE_MAX));
    } else {
      print(printable("It also opens " + name.string() + ", which is not copied beside the reduced case.\n"));
    }
  }
  for (const fs::path& linked : trace.setup->settings.links) {
    if (has_front_end(linked)) copy_headers(linked, *trace.setup, found.path(), fs::copy_options::skip_existing);
  }
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(found.path())) {
    const fs::path copy = file.parent_path() / path_within(entry, found.path());
    if (entry.is_regular_file() && !fs::exists(copy)) write(copy, read_file(entry, SIZE_MAX));
  }
}

}  // namespace

Triage::Triage(const Options& options)
    : session(options.target_files),
      selection(session, options),
      report(run_with_progress(session, selection.cells, {options.threads})) {
  if (!report.complete) throw Interrupted();
  for (std::size_t i = 0; i < report.cells.size(); ++i) {
    if (!report.cells[i].failures.empty()) failing.push_back(i);
  }
  if (!failing.empty()) return;
  const auto error = std::ranges::find(report.cells, Status::error, &CellResult::status);
  if (error == report.cells.end())
    throw InputError("this works on a failing cell, and there is none: " + report.summary());
  if (error->bad_input) throw InputError(error->reason);
  throw EnvironmentError(error->reason);
}

const Cell& Triage::choose() const {
  const CellResult& first = report.cells[failing[0]];
  if (const CellResult& last = report.cells[failing.back()]; last.name != first.name)
    throw InputError("both " + first.name + " and " + last.name + " fail; name one case");
  print(describe(first));
  if (failing.size() > 1)
    print(fmt::format("This is the first of {} failing cells; --target, --llvm and --opt choose another.\n",
                      failing.size()));
  return selection.cells[failing[0]];
}

std::vector<Cell> Triage::cells_like(const Cell& cell) const {
  std::vector<Cell> cells = selection.cells;
  std::erase_if(cells, [&](const Cell& other) { return other.source != cell.source || other.is_decided(); });
  return cells;
}

Reduced Triage::reduce(const Cell& cell, const Draft& start, const Options& options, const OwnFiles& folder,
                       const fs::path& name) {
  folder.require_replaceable(name);
  const fs::path file = (folder.directory() / name).lexically_normal();
  const Draft::Writer write = [&](const fs::path& path, std::string_view bytes) {
    folder.save(path.lexically_relative(folder.directory().lexically_normal()), bytes);
  };
  const Strings comments{"Reduced from " + cell.source->path.filename().string() + "."};
  std::size_t lines = 0;
  const auto save = [&](const Draft& draft) {
    draft.save(file, comments, write);
    lines = draft.lines();
  };
  const auto conclude = [&](const char* ending) {
    Case saved{.shown = file};
    saved.bound_to = cell.source->bound_to;
    Place place = cell.place;
    if (cell.result.link_mode_is_default) place.link_mode.reset();
    print(printable(fmt::format("Reduced from {} lines to {}{}: {}\n  rerun: {}\n", start.lines(), lines, ending,
                                file.string(), Cell(saved, place).result.rerun)));
  };
  save(start);
  copy_companions(cell, session, file, write);
  ReductionOptions reducing{.jobs = options.threads};
  if (options.seconds > 0) reducing.deadline = Reduction::Clock::now() + std::chrono::seconds(options.seconds);
  try {
    std::optional<ProgressLine> progress(std::in_place);
    int tries = 0;
    reducing.on_try = [&](const Draft& best, bool is_better) {
      if (is_better) save(best);
      progress->show(fmt::format("{} lines, from {}; {} tries", lines, start.lines(), ++tries));
    };
    Reduced reduced = reduce_case(cell, start, cells_like(cell), session, reducing, [&](const std::string& sentence) {
      progress.emplace();
      print(printable(sentence + "\n"));
    });
    progress.reset();
    if (reduced.source) {
      const fs::path source = fs::path(file).replace_extension(cell.source->path.extension());
      try {
        refuse_input(source, {cell.source->path});
        reduced.source->save(source, comments, write);
        print(printable("The reduced source is " + source.string() + "\n"));
      } catch (const InputError& taken) {
        print(printable(fmt::format("The reduced source was not saved. {}\n", taken.what())));
      }
    }
    conclude(reduced.is_finished ? "" : ", when the time ran out");
    return reduced;
  } catch (const Interrupted&) {
    conclude(", when it was interrupted");
    throw;
  }
}

}  // namespace crossgate
