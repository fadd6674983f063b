// The runs of opt and llc that a cell needs are taken as one long pipeline. The search finds the first of them that
// shows the fault with all later ones switched off, and then the pass within it.
#include "harness/triage/blame.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

constexpr int kEveryPass = -1;
constexpr const char* kNotAgain = "the fault did not come back when the cell was run again";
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

/// `line` is "NAME on WHAT".
std::string title_in(const std::string& line) { return line.substr(0, line.find(" on ")); }

std::string function_in(const std::string& line, bool is_opt) {
  const std::string what = line.substr(title_in(line).size());
  for (const std::string_view mark : {" in function ", " on function (", " on (", " on "}) {
    const auto at = what.find(mark);
    if (at == std::string::npos) continue;
    std::string name = what.substr(at + mark.size());
    if (mark.ends_with('(')) name.erase(name.rfind(')'));
    // Those of a module, of a loop with no function named, and of several functions.
    return name.starts_with('[') || contains(name, " ") || (mark == " on " && !is_opt) ? "" : name;
  }
  return {};
}

class Bisection {
 public:
  Bisection(const Cell& cell, const FailureSignature& signature, Session& session, TraceOptions options)
      : cell_(cell),
        signature_(signature),
        session_(session),
        options_(std::move(options)),
        trace_(trace_module(cell, session)),
        setup_(*trace_.setup) {
    options_.memo = trace_.memo;
    for (const IrFile& file : trace_.module ? trace_.module->ir_files() : std::vector<IrFile>()) {
      if (cell_.place.pipeline.optimises) steps_.push_back({file, true});
      steps_.push_back({file, false});
    }
  }

  Blame search() {
    if (!trace_.module) return {"it fails before there is any IR, so no pass is to blame"};
    if (steps_.empty()) return {"it came as an object, so no pass ran"};
    CellResult before = run_until(0, 0);
    if (signature_.is_shown_by(before))
      return {"the fault is there with no optional pass: it is in the input, or in a pass that cannot be skipped",
              true};
    for (std::size_t step = 0; step < steps_.size(); ++step) {
      CellResult whole = run_until(step, kEveryPass);
      if (signature_.is_shown_by(whole)) return search_within(step, std::move(before));
      before = std::move(whole);
    }
    return {kNotAgain};
  }

  bool confirms(const Blame& blamed) {
    if (blamed.needs_no_pass) return signature_.is_shown_by(run_until(0, 0));
    const std::size_t step = (blamed.file * steps_for_each_file()) + (blamed.is_in_opt ? 0 : steps_for_each_file() - 1);
    if (step >= steps_.size()) return false;
    std::vector<int> runs;
    for (int number = 0; const auto& line : passes_of(steps_[step])) {
      if (++number; title_in(line) == blamed.title) runs.push_back(number);
    }
    const auto first =
        std::ranges::partition_point(runs, [&](int limit) { return !signature_.is_shown_by(run_until(step, limit)); });
    return first != runs.end() && is_clean(run_until(step, *first - 1));
  }

 private:
  struct Step {
    IrFile file;
    bool is_opt = false;
  };

  [[nodiscard]] std::size_t steps_for_each_file() const { return cell_.place.pipeline.optimises ? 2 : 1; }

  /// Earlier steps run whole, this one runs so many optional passes, and later ones run none.
  [[nodiscard]] CodegenOverrides until(std::size_t last, int passes) const {
    CodegenOverrides overrides;
    for (std::size_t i = last; i < steps_.size(); ++i) {
      if (i == last && passes == kEveryPass) continue;
      CodegenOptions& options = overrides.try_emplace(steps_[i].file.shown, setup_.settings.codegen).first->second;
      (steps_[i].is_opt ? options.opt_arguments : options.llc_arguments).push_back(limit_of(i == last ? passes : 0));
    }
    return overrides;
  }

  CellResult run_until(std::size_t last, int passes) {
    options_.codegen = until(last, passes);
    try {
      return trace_cell(cell_, session_, options_).result;
    } catch (const InputError&) {
      return cell_.result;  // half a pipeline can leave IR that the next tool refuses
    } catch (const EnvironmentError&) {
      if (!options_.policy.hurries_runs()) throw;
      return cell_.result;
    }
  }

  [[nodiscard]] std::string output_of(Strings argv, const Strings& more) const {
    append(argv, more);
    Limits limits = setup_.settings.limits;
    limits.kept_output = limits.output;
    return setup_.workplace.tools().run({.argv = argv, .environment = kLlvmEnvironment}, limits).output;
  }

  /// Each optional pass, as "NAME on WHAT".
  Strings passes_of(const Step& step) {
    const CompileConfig config = setup_.compile_config;
    fs::path input = step.file.path;
    if (!step.is_opt && cell_.place.pipeline.optimises) {
      input = setup_.workplace.file("optimised.ll");
      if (compile_ir(setup_.workplace.tools(), config, step.file, input, OutputForm::optimised_ir)) return {};
    }
    const std::string output = output_of((step.is_opt ? opt_command : llc_command)(config, step.file),
                                         {limit_of(kEveryPass), input, "-o", "/dev/null"});
    Strings passes;
    for (const std::string_view line : lines_of(output)) {
      if (line.starts_with("BISECT: running pass ("))
        passes.push_back(setup_.workplace.tidy(std::string(line.substr(line.find(')') + 2))));
    }
    return passes;
  }

  /// llc's list gives only a pass's title. Its dumps give the name that options take, too.
  [[nodiscard]] std::string name_in_llc(const std::string& title) const {
    const IrFile loop{setup_.workplace.toolbox.store("loop.ll", kSmallLoop)};
    const std::string output =
        output_of(llc_command(setup_.compile_config, loop), {"-print-after-all", loop.path, "-o", "/dev/null"});
    const std::string mark = "IR Dump After " + title + " (";
    const auto at = output.find(mark);
    return at == std::string::npos
               ? title
               : output.substr(at + mark.size(), output.find(')', at + mark.size()) - at - mark.size());
  }

  /// An older opt lists a pass by its class, such as InstCombinePass.
  [[nodiscard]] std::string name_in_opt(const std::string& title) const {
    const std::string wanted = lower_case(title.ends_with("Pass") ? title.substr(0, title.size() - 4) : "");
    for (const auto& line :
         wanted.empty() ? Strings() : split(output_of({cell_.place.llvm->tool("opt")}, {"--print-passes"}), "\n")) {
      if (const std::string name = line.substr(0, line.find('<')); replace_all(name, "-", "") == wanted) return name;
    }
    return title;
  }

  Blame search_within(std::size_t index, CellResult before) {
    const Step& step = steps_[index];
    const Strings passes = passes_of(step);
    if (passes.empty()) return {kNotAgain};
    int good = 0;
    int bad = static_cast<int>(passes.size());
    while (bad - good > 1) {
      const int middle = (good + bad) / 2;
      CellResult result = run_until(index, middle);
      (signature_.is_shown_by(result) ? bad : good) = middle;
      if (good == middle) before = std::move(result);
    }
    Blame blamed{.is_in_opt = step.is_opt,
                 .file = index / steps_for_each_file(),
                 .before = until(index, good),
                 .after = until(index, bad)};
    if (!is_clean(before)) {
      return {fmt::format(
          "no pass can be blamed: with {} in {} the cell already {}, so the next pass may only change how the fault "
          "shows",
          limit_of(good), blamed.tool(), before.ran() ? "fails with " + name_of(before.kinds()) : "cannot be run")};
    }
    if (!signature_.is_shown_by(run_until(index, bad)))
      return {"no pass can be blamed: the fault does not show each time that the cell is run"};
    const std::string& line = passes[bad - 1];
    blamed.title = title_in(line);
    blamed.pass = step.is_opt ? name_in_opt(blamed.title) : name_in_llc(blamed.title);
    blamed.function = function_in(line, step.is_opt);
    blamed.explanation =
        fmt::format("{} in {} brings the fault in\n  it is pass {} of {} for {}: {}\n  with {} the cell passes",
                    blamed.pass, blamed.tool(), bad, passes.size(), step.file.shown, line, limit_of(good));
    return blamed;
  }

  const Cell& cell_;
  const FailureSignature& signature_;
  Session& session_;
  TraceOptions options_;
  Trace trace_;
  const CellSetup& setup_;
  std::vector<Step> steps_;
};

}  // namespace

Blame blame(const Cell& cell, const FailureSignature& signature, Session& session) {
  return Bisection(cell, signature, session, {Policy::trial()}).search();
}

bool is_still_to_blame(const Blame& blamed, const Cell& cell, const FailureSignature& signature, Session& session,
                       const TraceOptions& options) {
  return Bisection(cell, signature, session, options).confirms(blamed);
}

}  // namespace crossgate
