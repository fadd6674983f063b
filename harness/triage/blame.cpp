// The runs of opt and llc that a cell needs are taken as one long pipeline. The search finds the first of them that
// shows the fault with all later ones switched off, and then the pass within it.
#include "harness/triage/blame.h"

#include <fmt/core.h>

#include "harness/cell/trace.h"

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
  Bisection(const Cell& cell, const Symptom& symptom, Session& session)
      : cell_(cell),
        symptom_(symptom),
        session_(session),
        trace_(trace_module(cell, session)),
        context_(*trace_.context) {}

  Blame search() {
    if (!trace_.module) return {"", "it fails before there is any IR, so no pass is to blame"};
    for (const IrFile& file : trace_.module->ir_files()) {
      if (cell_.place.pipeline.optimises) steps_.push_back({file, true});
      steps_.push_back({file, false});
    }
    if (steps_.empty()) return {"", "it came as an object, so no pass ran"};

    CellResult before = run_until(0, 0);
    if (symptom_.is_shown_by(before))
      return {"", "the fault is there with no optional pass: it is in the input, or in a pass that cannot be skipped"};
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      CellResult whole = run_until(step, kEveryPass);
      if (symptom_.is_shown_by(whole)) return search_within(step, std::move(before));
      before = std::move(whole);
    }
    return {"", "the fault did not come back when the cell was run again"};
  }

 private:
  struct Step {
    IrFile file;
    bool is_opt = false;
  };

  /// Earlier steps run whole, this one runs so many optional passes, and later ones run none.
  CellResult run_until(std::size_t last, int passes) {
    CodegenOverrides overrides;
    for (std::size_t i = last; i < steps_.size(); ++i) {
      if (i == last && passes == kEveryPass) continue;
      CodegenOptions& options = overrides.try_emplace(steps_[i].file.shown, context_.settings.codegen).first->second;
      (steps_[i].is_opt ? options.opt_arguments : options.llc_arguments).push_back(limit_of(i == last ? passes : 0));
    }
    try {
      return trace_cell(cell_, session_, {trace_.memo, overrides}).result;
    } catch (const InputError&) {
      return cell_.result;  // half a pipeline can leave IR that the next tool refuses
    }
  }

  [[nodiscard]] std::string output_of(Strings argv, const Strings& more) const {
    append(argv, more);
    Limits limits = context_.settings.limits;
    limits.kept_output = limits.output;
    return context_.tools().run({.argv = argv, .environment = kLlvmEnvironment}, limits).output;
  }

  /// Each optional pass, as "NAME on WHAT".
  Strings passes_of(const Step& step) {
    const CompileConfig config = context_.compile_config();
    fs::path input = step.file.path;
    if (!step.is_opt && cell_.place.pipeline.optimises) {
      input = context_.file("optimised.ll");
      if (compile_ir(context_.tools(), config, step.file, input, OutputForm::optimised_ir)) return {};
    }
    const std::string output = output_of((step.is_opt ? opt_command : llc_command)(config, step.file),
                                         {limit_of(kEveryPass), input, "-o", "/dev/null"});
    Strings passes;
    for (const std::string_view line : lines_of(output)) {
      if (line.starts_with("BISECT: running pass ("))
        passes.push_back(context_.tidy(std::string(line.substr(line.find(')') + 2))));
    }
    return passes;
  }

  /// llc's list gives only a pass's title. Its dumps give the name that options take, too.
  [[nodiscard]] std::string name_in_llc(const std::string& title) const {
    const IrFile loop{context_.toolbox.store("loop.ll", kSmallLoop)};
    const std::string output =
        output_of(llc_command(context_.compile_config(), loop), {"-print-after-all", loop.path, "-o", "/dev/null"});
    const std::string mark = "IR Dump After " + title + " (";
    const auto at = output.find(mark);
    return at == std::string::npos
               ? title
               : output.substr(at + mark.size(), output.find(')', at + mark.size()) - at - mark.size());
  }

  Blame search_within(std::size_t index, CellResult before) {
    const Step& step = steps_[index];
    const Strings passes = passes_of(step);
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
    const std::string pass = step.is_opt ? title + " in opt" : name_in_llc(title) + " in llc";
    std::string otherwise = before.ran() ? "fails with " + name_of(before.kinds()) : "cannot be run";
    if (is_clean(before)) otherwise = "passes";
    return {pass, fmt::format("{} brings the fault in\n  it is pass {} of {} for {}: {}\n  with {} the cell {}", pass,
                              bad, passes.size(), step.file.shown, line, limit_of(good), otherwise)};
  }

  const Cell& cell_;
  const Symptom& symptom_;
  Session& session_;
  Trace trace_;
  const BuildContext& context_;
  std::vector<Step> steps_;
};

}  // namespace

Blame blame(const Cell& cell, const Symptom& symptom, Session& session) {
  return Bisection(cell, symptom, session).search();
}

}  // namespace crossgate
