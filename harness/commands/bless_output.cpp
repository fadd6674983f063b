#include "harness/commands/bless_output.h"

#include <fmt/core.h>

#include "harness/build/expected_output.h"
#include "harness/cases/languages.h"
#include "harness/commands/outputs.h"

namespace crossgate {
namespace {

struct Wanted {
  std::optional<int> exit_status;
  bool exists = false;
  std::vector<CellResult*> cells;
};

/// Empty if they can be blessed.
std::string objection(const std::vector<CellResult*>& cells) {
  for (const CellResult* cell : cells) {
    if (!cell->printed || !std::ranges::includes(FailureKinds{FailureKind::output}, cell->kinds()))
      return fmt::format("{} went wrong on {}", cell->name, cell->place());
    if (cell->printed != cells[0]->printed)
      return fmt::format("{} and {} print different things", cells[0]->place(), cell->place());
  }
  return {};
}

}  // namespace

Strings bless_output(const std::vector<Cell>& cells, Report& report) {
  std::map<fs::path, Wanted> files;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    CellResult& result = report.cells[i];
    const Settings settings = cells[i].settings();
    // What is known to be wrong, or is held against another build, says nothing about the file.
    if (result.status == Status::skip || result.bad_input || settings.xfail || settings.against) continue;
    const auto old = find_expected_output(cells[i].source->path, settings.expected_output, *cells[i].place.target);
    Wanted& wanted = files[old ? old->file : fs::path(cells[i].source->path.string() + ".expected")];
    if (old) wanted.exit_status = old->exit_status;
    wanted.exists = old.has_value();
    wanted.cells.push_back(&result);
  }
  Strings notes;
  for (const auto& [file, wanted] : files) {
    const auto is_news = [&wanted = wanted](const CellResult* cell) {
      return wanted.exists ? cell->kinds().contains(FailureKind::output) : !cell->printed.value_or("").empty();
    };
    if (std::ranges::none_of(wanted.cells, is_news)) continue;
    const std::string shown = fs::proximate(file);
    const bool is_source = is_named_like_source(file) && !is_expected_output(file);
    if (const std::string why = is_source ? "it is named like a case" : objection(wanted.cells); !why.empty()) {
      notes.push_back(fmt::format("{} was not written, since {}", shown, why));
      continue;
    }
    save_file(file, wanted.cells[0]->printed.value() +
                        (wanted.exit_status ? fmt::format("exit {}\n", *wanted.exit_status) : ""));
    notes.push_back("wrote " + shown);
    for (CellResult* cell : wanted.cells) {
      cell->failures.clear();
      cell->status = Status::pass;
      std::erase(cell->unchecked, "output: " + cell->checks["output"].why);
      cell->checks["output"] = {Verdict::could_not_tell, "what it printed, which was taken to be right"};
      cell->unchecked.push_back("output: " + cell->checks["output"].why);
    }
  }
  for (CellResult& cell : report.cells) cell.printed.reset();
  return notes;
}

}  // namespace crossgate
