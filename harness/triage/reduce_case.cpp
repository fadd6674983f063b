#include "harness/triage/reduce_case.h"

#include "harness/cases/languages.h"

namespace crossgate {
namespace {

/// Code round the guilty function is held fixed, unless it is too long to go in a report.
constexpr std::size_t kMostFixedLines = 150;

std::size_t lines_outside(const std::string& function, const std::string& text) {
  std::size_t count = 0;
  bool is_inside = false;
  for (const std::string_view line : lines_of(text)) {
    if (line.starts_with("define ")) is_inside = global_in(line) == function;
    count += !is_inside && line.starts_with("  ") ? 1 : 0;
  }
  return count;
}

Strings names_of(const std::vector<Control>& controls) {
  Strings names;
  for (const Control& control : controls) names.push_back(control.name());
  return names;
}

class CaseReducer {
 public:
  CaseReducer(const Cell& cell, const std::vector<Cell>& selected, Session& session, const ReductionOptions& options,
              const std::function<void(const std::string&)>& say)
      : cell_(cell), selected_(selected), session_(session), options_(options), say_(say) {}

  Reduced run(const Draft& start) {
    const std::vector<Control> controls = find_controls(start, cell_.place, selected_, session_, options_.jobs);
    Reduction reduction(session_, start, cell_.place, controls, start.is_kernel() ? Blame() : blame_of(start),
                        options_);
    if (!reduction.may_change_meaning()) return without_control(start);
    const Blame& blamed = reduction.blamed();
    Strings names = names_of(controls);
    if (!blamed.pass.empty()) names.push_back("the build that stops before " + blamed.pass);
    say_(names.empty()
             ? "No build passes, but this failure is measured for what it is, so it needs none to vouch for it."
             : "These must keep passing: " + listed(names));
    if (start.is_kernel()) {
      reduce_text(reduction);
    } else {
      shrink_ir(reduction);
    }
    const bool is_finished = reduction.has_time_to_shrink();
    reduction.settle();
    return {reduction.best(), {}, is_finished};
  }

 private:
  [[nodiscard]] Blame blame_of(const Draft& draft) const {
    Blame blamed;
    draft.load(session_, [&](const Case& source) {
      const CellResult failed = run_cell({source, cell_.place}, session_, {Policy::trial()});
      // A tool that stops needs no help to name its pass, and bisecting would only slow each step.
      if (!failed.failures.empty() && !failed.kinds().contains(FailureKind::compile))
        blamed = blame({source, cell_.place}, FailureSignature(failed), session_);
    });
    return blamed;
  }

  void start_memory_checkers(Reduction& reduction) const {
    const Strings checkers = reduction.start_memory_checkers();
    say_(checkers.empty()
             ? "No memory checker passes it on this machine, so none guards the result against a stray access."
             : "It must stay clean under " + join(checkers, " and ") + ".");
  }

  void shrink_ir(Reduction& reduction) const {
    const Blame& blamed = reduction.blamed();
    // IR that names no target would be bound to one by the passes before.
    const bool is_bound = !target_property(reduction.best().text, "triple").empty();
    if (const auto text = is_bound ? ir_before(blamed, reduction.best(), cell_.place, session_) : std::nullopt)
      reduction.offer(*text, Reduction::Change::keeps_meaning);
    tidy_ir(reduction);
    start_memory_checkers(reduction);
    const std::string function = blamed.file == 0 ? blamed.function : "";
    const std::size_t rest = lines_outside(function, reduction.best().text);
    // A main does the checking itself.
    const bool holds_rest = !function.empty() && function != "main" && rest > 0 && rest <= kMostFixedLines;
    if (holds_rest) say_("Only " + function + " is shrunk; the code that checks it stays as it is.");
    reduce_ir(reduction, holds_rest ? function : "");
  }

  /// The front end may be at fault, and then another target's own IR passes, or gcc's build does.
  void shrink_source(Reduced& reduced) const {
    const Draft source = Draft::of_source(cell_, reduced.draft);
    const std::vector<Control> controls = find_controls(source, cell_.place, selected_, session_, options_.jobs);
    if (controls.empty()) return;
    say_("No build of its IR passes, so the source is shrunk. These must keep passing: " + listed(names_of(controls)));
    ReductionOptions options = options_;
    options.on_try = [&](const Draft& best, bool is_better) {
      if (is_better) reduced.draft = best.as_ir(cell_.place, session_);
      options_.on_try(reduced.draft, is_better);
    };
    Reduction reduction(session_, source, cell_.place, controls, {}, options);
    start_memory_checkers(reduction);
    reduce_text(reduction);
    reduced.is_finished = reduction.has_time_to_shrink();
    reduction.settle();
    reduced.source = reduction.best();
  }

  [[nodiscard]] Reduced without_control(const Draft& start) const {
    Reduced reduced{start};
    const Language language = language_of(cell_.source->path);
    if (language == Language::c || language == Language::cxx) shrink_source(reduced);
    if (!reduced.source)
      say_(
          "No build passes, so nothing can vouch that a changed program is correct. Only what cannot change its "
          "meaning is taken out.");
    Reduction reduction(session_, reduced.draft, cell_.place, {}, {}, options_);
    tidy_ir(reduction);
    reduction.settle();
    reduced.draft = reduction.best();
    return reduced;
  }

  const Cell& cell_;
  const std::vector<Cell>& selected_;
  Session& session_;
  const ReductionOptions& options_;
  const std::function<void(const std::string&)>& say_;
};

}  // namespace

Reduced reduce_case(const Cell& cell, const Draft& start, const std::vector<Cell>& selected, Session& session,
                    const ReductionOptions& options, const std::function<void(const std::string&)>& say) {
  return CaseReducer(cell, selected, session, options, say).run(start);
}

std::optional<std::string> ir_before(const Blame& blamed, const Draft& draft, const Place& place, Session& session) {
  if (blamed.pass.empty() || !blamed.is_in_opt || blamed.file != 0 || !draft.is_ir()) return std::nullopt;
  std::optional<std::string> text;
  draft.load(session, [&](const Case& source) {
    const CompileConfig config{place.llvm, place.target, place.pipeline, blamed.before.at(source.shown)};
    const Strings argv = opt_command(config, source.ir);
    text = rewrite_ir(*place.llvm, "opt", {argv.begin() + 1, argv.end()}, {draft.text}, session);
  });
  return text;
}

}  // namespace crossgate
