// The runs of opt and llc that a cell needs are taken as one long pipeline. The search finds the first of them that
// shows the fault with all later ones switched off, and then the pass within it.
#include "harness/triage/blame.h"

#include <fmt/core.h>

#include "harness/execution/build.h"
#include "harness/execution/run_cell.h"

namespace crossgate {
namespace {

constexpr int kEveryPass = -1;
/// Gives every kind of pass something to run on.
constexpr const char* kSmallLoop = R"(define void @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
)";

std::string limit_of(int passes) { return fmt::format("-opt-bisect-limit={}", passes); }

class Bisection {
 public:
  Bisection(const Cell& cell, const Symptom& symptom, Lane& lane)
      : cell_(cell), symptom_(symptom), job_(cell, lane, shared_) {}

  Blame search() {
    try {
      produce_module(job_);
    } catch (const CellFailure&) {
      return {"", "it fails before there is any IR, so no pass is to blame"};
    }
    for (const IrFile& file : ir_files(job_)) {
      if (cell_.pipeline.optimises) stages_.push_back({file, true});
      stages_.push_back({file, false});
    }
    if (stages_.empty()) return {"", "it came as an object, so no pass ran"};

    CellResult before = run_until(0, 0);
    if (symptom_.is_shown_by(before))
      return {"", "the fault is there with no optional pass: it is in the input, or in a pass that cannot be skipped"};
    for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
      CellResult whole = run_until(stage, kEveryPass);
      if (symptom_.is_shown_by(whole)) return search_within(stage, std::move(before));
      before = std::move(whole);
    }
    return {"", "the fault did not come back when the cell was run again"};
  }

 private:
  struct Stage {
    IrFile file;
    bool is_opt = false;
  };

  /// Earlier stages run whole, this one runs so many optional passes, and later ones run none.
  CellResult run_until(std::size_t last, int passes) {
    Job job(cell_, job_.lane, shared_);
    for (std::size_t i = last; i < stages_.size(); ++i) {
      if (i == last && passes == kEveryPass) continue;
      CodegenOptions& options = job.codegen_of.try_emplace(stages_[i].file.shown, job.settings.codegen).first->second;
      (stages_[i].is_opt ? options.opt_arguments : options.llc_arguments).push_back(limit_of(i == last ? passes : 0));
    }
    try {
      return run_job(job);
    } catch (const InputError&) {
      return cell_.result;  // half a pipeline can leave IR that the next tool refuses
    }
  }

  [[nodiscard]] std::string output_of(Strings words, const Strings& more) const {
    append(words, more);
    Limits limits = job_.settings.limits;
    limits.kept_output = limits.output;
    return run({.argv = words, .environment = {"LLVM_DISABLE_SYMBOLIZATION=1"}}, limits).output;
  }

  /// Each optional pass, as "NAME on WHAT".
  Strings passes_of(const Stage& stage) {
    const CompileConfig config = job_.config_for(stage.file);
    fs::path input = stage.file.path;
    if (!stage.is_opt && cell_.pipeline.optimises) {
      input = job_.directory.path() / "optimised.ll";
      compile_ir(job_, stage.file, input, OutputForm::optimised_ir);
    }
    const std::string output = output_of((stage.is_opt ? opt_command : llc_command)(config, stage.file),
                                         {limit_of(kEveryPass), input, "-o", "/dev/null"});
    Strings passes;
    for (const std::string_view line : lines_of(output)) {
      if (line.starts_with("BISECT: running pass ("))
        passes.push_back(job_.tidy(std::string(line.substr(line.find(')') + 2))));
    }
    return passes;
  }

  /// llc's list gives only a pass's title. Its dumps give the name that options take, too.
  [[nodiscard]] std::string name_in_llc(const std::string& title) const {
    const IrFile loop{job_.lane.session.store("loop.ll", kSmallLoop)};
    const std::string output =
        output_of(llc_command(job_.config_for(loop), loop), {"-print-after-all", loop.path, "-o", "/dev/null"});
    const std::string mark = "IR Dump After " + title + " (";
    const auto at = output.find(mark);
    return at == std::string::npos
               ? title
               : output.substr(at + mark.size(), output.find(')', at + mark.size()) - at - mark.size());
  }

  Blame search_within(std::size_t index, CellResult before) {
    const Stage& stage = stages_[index];
    const Strings passes = passes_of(stage);
    if (passes.empty()) return {"", "the fault did not come back when the cell was run again"};
    int good = 0;
    int bad = static_cast<int>(passes.size());
    while (bad - good > 1) {
      const int middle = (good + bad) / 2;
      CellResult result = run_until(index, middle);
      (symptom_.is_shown_by(result) ? bad : good) = middle;
      if (good == middle) before = std::move(result);
    }
    const std::string& line = passes[bad - 1];
    const std::string title = line.substr(0, line.find(" on "));
    const std::string pass = stage.is_opt ? title + " in opt" : name_in_llc(title) + " in llc";
    std::string otherwise = before.ran() ? "fails with " + name_of(before.kinds()) : "cannot be run";
    if (is_clean(before)) otherwise = "passes";
    return {pass, fmt::format("{} brings the fault in\n  it is pass {} of {} for {}: {}\n  with {} the cell {}", pass,
                              bad, passes.size(), stage.file.shown, line, limit_of(good), otherwise)};
  }

  const Cell& cell_;
  const Symptom& symptom_;
  SharedWork shared_;
  Job job_;
  std::vector<Stage> stages_;
};

}  // namespace

Blame blame(const Cell& cell, const Symptom& symptom, Lane& lane) { return Bisection(cell, symptom, lane).search(); }

}  // namespace crossgate
