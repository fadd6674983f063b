#include "harness/triage/full_report.h"

#include <fmt/core.h>

#include <utility>

#include "harness/cell/scheduler.h"
#include "harness/triage/history.h"

namespace crossgate {
namespace {

/// Labels and instructions: of that function, or of all if none is named.
std::string assembly_of(const Cell& cell, const CodegenOverrides& overrides, const Blame& blamed, Session& session) {
  const Trace trace = trace_module(cell, session);
  const std::vector<IrFile> files = trace.module ? trace.module->ir_files() : std::vector<IrFile>();
  if (blamed.file >= files.size()) return {};
  CompileConfig config = trace.setup->compile_request({}, overrides).config_for(files[blamed.file]);
  config.options.llc_arguments.emplace_back("-asm-verbose=false");
  const fs::path output = trace.setup->workplace.file("module.s");
  if (compile_ir(trace.setup->workplace.tools(), config, files[blamed.file], output, OutputForm::assembly)) return {};
  std::string text;
  std::string label;
  bool is_wanted = blamed.function.empty();
  for (const auto& written : split(read_file(output), "\n")) {
    const std::string line = join(split(written, " \t"), " ");
    if (!blamed.function.empty())
      is_wanted = line == blamed.function + ":" || (is_wanted && !line.starts_with(".Lfunc_end"));
    if (!is_wanted || matches_any({".Ltmp*", ".Lfunc_*", ".L*$local:"}, line)) continue;
    // A label that only data follows is left out.
    if (line.ends_with(':')) label = (line.starts_with(".LBB") ? label : "") + line + "\n";
    if (!line.ends_with(':') && !line.starts_with('.')) text += std::exchange(label, "") + line + "\n";
  }
  return text;
}

/// The failing target with each LLVM, and each other target with the failing LLVM, at each level.
std::vector<Cell> cells_around(const Cell& cell, const std::vector<Cell>& selected,
                               const std::vector<const Llvm*>& llvms, Session& session) {
  std::set<Pipeline> pipelines;
  std::set<const Target*> targets;
  for (const Place& place : session.catalogue.places({}))
    pipelines.insert(place.pipeline), targets.insert(place.target);
  for (const Cell& other : selected) pipelines.insert(other.place.pipeline), targets.insert(other.place.target);
  std::vector<Cell> cells;
  for (const Target* target : targets) {
    for (const Llvm* llvm : target == cell.place.target ? llvms : std::vector{cell.place.llvm}) {
      for (const Pipeline& pipeline : pipelines) {
        Place place = with_llvm(cell.place, llvm);
        place.target = target;
        place.pipeline = pipeline;
        if (cell.source->bound_to == nullptr || target == cell.place.target) cells.emplace_back(*cell.source, place);
      }
    }
  }
  return cells;
}

class FullReport {
 public:
  FullReport(const Cell& cell, const Reduced& reduced, Session& session)
      : original_(cell), draft_(reduced.draft), session_(session) {
    if (!reduced.source) return;
    background_.source_name = reduced.source->name;
    background_.source = reduced.source->text;
    background_.remarks.push_back(
        "No level or version of LLVM gets the front end's IR right, but the same source is right when it is built for "
        "another target or by gcc. So the fault may be in the front end.");
  }

  void survey(const std::vector<Cell>& selected, int jobs) {
    const std::vector<const Llvm*> llvms = llvms_to_try(selected, session_);
    const std::vector<Cell> cells = cells_around(original_, selected, llvms, session_);
    background_.elsewhere = run_cells(session_, cells, {jobs}).cells;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Place& place = cells[i].place;
      const CellResult& result = background_.elsewhere[i];
      if (place.target != original_.place.target) continue;
      if (is_clean(result)) passing_.push_back(place);
      if (place != original_.place) continue;
      background_.front_end = result.front_end;
      background_.history = history_of(original_, result, llvms, [&](const Place& other) {
        return background_.elsewhere.at(std::ranges::find(cells, other, &Cell::place) - cells.begin());
      });
    }
    // The nearest come first.
    std::ranges::reverse(passing_);
    std::ranges::stable_partition(passing_,
                                  [&](const Place& place) { return place.pipeline == original_.place.pipeline; });
  }

  Finished write(const fs::path& directory) {
    std::optional<FailureSignature> signature;
    with_cell(draft_, [&](const Cell& cell) {
      const CellResult failed = run_cell(cell, session_);
      if (failed.failures.empty()) throw EnvironmentError("the failure did not come back when the cell was run again");
      background_.blamed = blame(cell, signature.emplace(failed), session_);
    });
    const bool is_alone = isolate_pass(signature.value());
    Finished tried;
    with_cell(draft_, [&](const Cell& cell) {
      const Repro repro =
          write_repro(cell, is_alone ? background_.blamed.after : CodegenOverrides(), session_, directory);
      if (repro.trace.objects) compare_assembly(cell, is_alone, directory);
      write_file(directory / "report.md", bug_report(repro, background_, directory));
      tried = repro.tried;
    });
    return tried;
  }

 private:
  void with_cell(const Draft& draft, const std::function<void(const Cell&)>& use) const {
    draft.load(session_, [&](const Case& source) { use({source, original_.place}); });
  }

  /// Goes on with the IR that the guilty pass of opt is given, if that pass alone then shows the fault.
  bool isolate_pass(const FailureSignature& signature) {
    Blame& blamed = background_.blamed;
    const auto text = ir_before(blamed, draft_, original_.place, session_);
    bool is_alone = false;
    for (const auto& candidate : text ? Strings{draft_.text, *text} : Strings()) {
      with_cell(draft_.with_text(candidate), [&](const Cell& cell) {
        const auto only = [&](const std::string& passes) {
          CodegenOptions options = cell.settings().codegen;
          options.passes = passes;
          return CodegenOverrides{{cell.source->shown, options}};
        };
        is_alone = signature.is_shown_by(run_cell(cell, session_, {.codegen = only(blamed.pass)})) &&
                   is_clean(run_cell(cell, session_, {.codegen = only("verify")}));
        if (is_alone) blamed.before = only("verify"), blamed.after = only(blamed.pass);
      });
      if (!is_alone) continue;
      draft_.text = candidate;
      break;
    }
    return is_alone;
  }

  void compare_assembly(const Cell& cell, bool is_alone, const fs::path& directory) {
    const Blame& blamed = background_.blamed;
    if (!blamed.pass.empty()) {
      background_.good_build = is_alone ? "the same commands without the pass"
                                        : "stopping just before the pass, and the bad from stopping just after it";
      background_.good_assembly = assembly_of(cell, blamed.before, blamed, session_);
    }
    for (const Place& place : passing_) {
      const Cell other(*cell.source, place);
      if (!background_.good_assembly.empty() || !is_clean(run_cell(other, session_))) continue;
      background_.good_build = fmt::format("LLVM {} with {}", place.llvm->version, level_of(place.pipeline));
      background_.good_assembly = assembly_of(other, {}, blamed, session_);
    }
    if (background_.good_assembly.empty()) return;
    background_.bad_assembly = assembly_of(cell, blamed.after, blamed, session_);
    write_file(directory / "good.s", background_.good_assembly);
    write_file(directory / "bad.s", background_.bad_assembly);
  }

  const Cell& original_;
  Draft draft_;
  Session& session_;
  Background background_;
  std::vector<Place> passing_;  ///< on the failing target
};

}  // namespace

Finished write_full_repro(const Cell& cell, const std::vector<Cell>& selected, const Reduced& reduced, Session& session,
                          int jobs, const fs::path& directory) {
  FullReport report(cell, reduced, session);
  report.survey(selected, jobs);
  return report.write(directory);
}

}  // namespace crossgate
