#include "harness/commands/publish.h"

#include <fmt/core.h>
#include <unistd.h>

#include "harness/cases/first_release.h"
#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "reports/compare.h"
#include "reports/html.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/markdown.h"
#include "reports/terminal.h"

namespace crossgate {
namespace {

using Writer = std::string (*)(const Report&);

std::vector<std::pair<std::string, Writer>> outputs_of(const Options& options) {
  std::vector<std::pair<std::string, Writer>> outputs{{options.json, write_json},
                                                      {options.junit, write_junit},
                                                      {options.markdown, write_markdown},
                                                      {options.html, write_html}};
  std::erase_if(outputs, [](const auto& output) { return output.first.empty(); });
  return outputs;
}

void check_writable(const fs::path& file) {
  std::error_code error;
  fs::path place = fs::absolute(file);
  if (fs::is_directory(place, error)) throw EnvironmentError("cannot write " + file.string() + ": it is a folder");
  while (!fs::exists(place, error) && place.has_relative_path()) place = place.parent_path();
  if (place != fs::absolute(file) && !fs::is_directory(place))
    throw EnvironmentError("cannot write " + file.string() + ": " + place.string() + " is not a folder");
  if (access(place.c_str(), W_OK) != 0) throw EnvironmentError("cannot write " + file.string() + ": " + last_error());
}

/// An error outranks a failure, since the failure may not be the whole story.
std::optional<ExitCode> code_if_untold(const Report& report) {
  const auto any = [&](auto holds) { return std::ranges::any_of(report.cells, holds); };
  if (!report.complete || any([](const CellResult& cell) { return cell.status == Status::error && !cell.bad_input; }))
    return kCouldNotTell;
  if (any(&CellResult::bad_input)) return kBadInput;
  if ((!any(&CellResult::ran) || report.compared_nothing()) && !report.trips()) return kCouldNotTell;
  return std::nullopt;
}

/// A cell that only grew, or that now passes, would otherwise be run again to no effect.
void add_gate_to_reruns(const Options& options, Report& report) {
  Strings words{"--baseline", options.baseline};
  if (options.stack_tolerance != kUsualStackTolerance)
    append(words, {"--stack-tolerance", fmt::format("{}", options.stack_tolerance)});
  if (options.size_tolerance) append(words, {"--size-tolerance", fmt::format("{}", *options.size_tolerance)});
  const std::set<CellKey> tripped = report.tripped();
  for (CellResult& cell : report.cells) {
    if (tripped.contains(cell.key()) && !contains(cell.rerun, " --baseline ")) cell.rerun += " " + shell_line(words);
  }
}

void bless_file(const std::string& file, const Report& report, const Selected& selected, const NameRoots& roots) {
  // Shards may bless one file at the same time, so it is read again under a lock on its folder.
  const Descriptor lock = lock_directory(fs::absolute(file).parent_path());
  Report baseline = fs::exists(file) ? load_report(file) : Report();
  migrate_first_release(baseline, roots);
  const auto [blessed, removed] = bless(baseline, report, selected);
  save_file(file, write_baseline(blessed));
  std::map<std::string, Strings> places_of;
  for (const CellKey& key : removed) places_of[key.name].push_back(key.place());
  for (const auto& [name, places] : places_of) print(printable(fmt::format("removed {}: {}\n", name, listed(places))));
  print(fmt::format("blessed {}; {} now holds {}\n",
                    counted(std::ranges::count_if(report.cells, &CellResult::ran), "cell"), file,
                    blessed.cells.size()));
}

}  // namespace

Report load_report(const std::string& file) {
  Report report = read_json(read_text(file), file);
  if (!report.complete) throw InputError({file}, "it is incomplete: its run was interrupted");
  return report;
}

void save_reports(const Options& options, const Report& report) {
  for (const auto& [file, write] : outputs_of(options)) save_file(file, write(report));
}

Publisher::Publisher(const Options& options) : options_(options) {
  check_reports(options, inputs_of(options));
  for (const auto& [file, write] : outputs_of(options)) check_writable(file);
  if (options.bless) check_writable(options.baseline);
  if (options.baseline.empty() || (options.bless && !fs::exists(options.baseline))) return;
  if (!fs::exists(options.baseline))
    throw InputError({options.baseline}, "there is no such baseline; --bless makes one");
  baseline_ = load_report(options.baseline);
}

bool Publisher::writes_files() const { return !outputs_of(options_).empty(); }

NeedsFrames Publisher::needs_frames() const {
  if (options_.bless) return [](const CellResult&, std::int64_t) { return true; };
  return baseline_ ? frames_needed_by(*baseline_) : nullptr;
}

std::optional<RecordedNames> Publisher::recorded_names() const {
  if (options_.baseline.empty()) return std::nullopt;
  return RecordedNames{options_.baseline, baseline_ ? current_names(*baseline_) : std::set<std::string>()};
}

ExitCode Publisher::publish(Report& report, const std::set<std::string>& cases, const NameRoots& roots) const {
  const Selected selected = [&](const CellResult& stored) {
    const auto covers = [&](const Scope& scope) { return scope.covers(stored, cases.contains(stored.name)); };
    return options_.whole_baseline ||
           ((!report.shard || report.shard->holds(stored.key())) && std::ranges::any_of(report.scopes, covers));
  };
  if (baseline_ && !options_.bless && report.complete) {
    Report baseline = *baseline_;
    migrate_first_release(baseline, roots);
    set_aside_refusals(report, &baseline);
    gate(baseline, report, selected, options_.stack_tolerance, options_.size_tolerance);
    add_gate_to_reruns(options_, report);
  }
  if (options_.bless) set_aside_refusals(report, nullptr);
  print(write_terminal(report, {wants_colour(), options_.is_full}));
  const bool any_ran = std::ranges::any_of(report.cells, &CellResult::ran);
  save_reports(options_, report);
  if (options_.bless && report.complete && any_ran) bless_file(options_.baseline, report, selected, roots);

  if (const auto code = code_if_untold(report)) return *code;
  const bool failed =
      options_.baseline.empty() ? std::ranges::any_of(report.cells, &CellResult::is_unexpected) : report.trips();
  return failed ? kCheckFailed : kAsExpected;
}

}  // namespace crossgate
