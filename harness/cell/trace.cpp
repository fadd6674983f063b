#include "harness/cell/trace.h"

#include <utility>

#include "harness/build/jit_link.h"
#include "harness/cell/emulator_faults.h"
#include "harness/cell/gather.h"
#include "harness/cell/support.h"
#include "harness/cell/verdict.h"
#include "harness/cell/witness.h"
#include "harness/run/measure.h"
#include "toolchains/system/own_files.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

Trace begin_trace(const Cell& cell, Session& session, const TraceOptions& options) {
  const auto trampolines = [&session](const BuildContext& context) -> const Support& {
    return trampoline_support(session, context.target(), *context.place.llvm, context.settings.plain);
  };
  const std::shared_ptr<CaseMemo> shared = options.memo ? options.memo : std::make_shared<CaseMemo>();
  auto context = std::make_unique<BuildContext>(cell, session.toolbox, shared->front_end_runs, trampolines);
  context->rough_time_limit = options.rough_time_limit;
  return {.memo = shared, .context = std::move(context), .result = cell.result};
}

/// Charges the time since its last call to a stage of the trace.
class Stopwatch {
 public:
  explicit Stopwatch(Trace& trace) : trace_(trace) {}
  void lap(CellStage stage) {
    const auto now = std::chrono::steady_clock::now();
    trace_.spent[stage] += now - std::exchange(last_, now);
  }

 private:
  Trace& trace_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// Keeps a stage's product in `slot`, or else makes its failure the cell's and returns false.
template <class Product>
bool keep(const char* step, Built<Product> built, std::optional<Product>& slot, CellResult& result) {
  record_build(step, std::get_if<BuildFailure>(&built), result);
  if (auto* product = std::get_if<Product>(&built)) slot = std::move(*product);
  return slot.has_value();
}

std::string reason_to_skip(const BuildContext& context) {
  const Settings& settings = context.settings;
  if (!settings.skip.empty()) return settings.skip;
  if (settings.needs_structs && context.target().struct_convention.empty())
    return "the built-in compiler does not know how this target passes structs";
  if (settings.needs_trampolines && !context.trampolines().works())
    return "the case needs llvm.init.trampoline, which does not work there; 'crossgate support' says why";
  return {};
}

Observations observe(Runner& runner, const Trace& trace, const Measuring& measuring, const TraceOptions& options) {
  FrameReader frames(trace.module.value(), trace.objects.value(), trace.image.value(),
                     measuring.invocation.entry.symbol, *trace.context, options.codegen);
  return measure(runner, frames, measuring);
}

/// Runs the image from `link_quickly`. Whatever goes wrong there is for the plain way to judge.
std::optional<Observations> observe_quickly(const Trace& trace, Measuring measuring, const TraceOptions& options) {
  try {
    WarmRunner runner(trace.image.value(), trace.emulator, *trace.context);
    measuring.is_shortcut = true;
    return observe(runner, trace, measuring, options);
  } catch (const EnvironmentError&) {
    return std::nullopt;
  }
}

bool asks_for_executable_stack(const Objects::Object& object) {
  return object.is_under_test && !object.elf.declines_executable_stack;
}

void record(Trace& trace, const Facts& facts, const std::vector<Outcome>& outcomes) {
  rule_out_emulator(outcomes, trace.observations.value().main, trace.objects.value(), *trace.context);
  record_build("link", nullptr, trace.result);
  append(trace.result.notes, trace.image.value().notes);
  record_figures(trace.module.value().expectation, facts, trace.observations.value(), trace.result);
  trace.result.shows_frames = trace.context->settings.shows_frames;
  record_outcomes(outcomes, trace.context->settings.allowed, trace.context->source.shown, trace.result);
}

/// The last stages, for a program that the case's compiler linked.
void run_program(Trace& trace, Facts& facts, const Witness* witness) {
  const auto& [path, elf, ir, is_under_test] = trace.objects.value().module();
  facts.image = elf;
  trace.image = {.path = path, .elf = elf};
  trace.observations = {.main = BareRunner(*trace.image, trace.emulator, *trace.context).run({}), .witness = witness};
  std::vector<Outcome> outcomes = run_checks(trace.module.value().expectation, facts, *trace.observations);
  explain_missing_runtime(outcomes);
  record(trace, facts, outcomes);
}

void run_stages(Trace& trace, Session& session, const TraceOptions& options) {
  const BuildContext& context = *trace.context;
  CellResult& result = trace.result;
  // A missing tool or a case with no right answer should be named before anything can fail for another reason.
  prepare_to_run(context);
  Stopwatch watch(trace);

  if (!keep("compile", produce(context), trace.module, result)) return;
  const Module& module = *trace.module = adapt(std::move(*trace.module), context, trace.memo->readings);
  result.front_end = module.front_end;
  result.jit_linker = jit_linker_of(context.place.link_mode.value());
  if (!module.retargeted_from.empty()) result.notes.push_back("it was retargeted from " + module.retargeted_from);
  const Expectation& expectation = module.expectation;
  const ReferenceAt reference_at = [&](std::int64_t n) {
    return trace.memo->references.at(n, expectation, context.settings);
  };
  reference_at(expectation.n);
  watch.lap(CellStage::produce);

  if (!keep("compile", compile(module, context, options.codegen), trace.objects, result)) return;
  const Objects& objects = *trace.objects;
  if (!module.is_program) result.code_bytes = objects.code_bytes();
  watch.lap(CellStage::compile);

  Facts& facts = trace.facts.emplace(gather(module, objects, context, trace.memo->readings));
  if (const Outcome call = check_call(expectation, facts, {}); call.doubt == Outcome::Doubt::bad_input)
    throw InputError(expectation.call->origin, call.reason);
  trace.emulator = find_runner(context.target(), context.settings.codegen.cpu, facts.vector_length.chosen);
  const Witness* witness = expectation.has_witness && !options.is_witness ? &witness_for(trace, session) : nullptr;
  if (module.is_program) return run_program(trace, facts, witness);
  facts.entry = find_entry(expectation, objects, context);
  Invocation& invocation = trace.invocation.emplace(invocation_of(facts.entry, expectation, objects, context));
  invocation.is_void_main = facts.entry.is_main() && facts.is_void_main;
  invocation.time_limit = options.time_limit;
  invocation.measure_vectors = facts.vector_length.is_bounded();
  facts.asks_for_landing_pads = invocation.guard_landing_pads;

  watch.lap(CellStage::gather);

  const auto wants_frames = [&](std::int64_t peak) {
    return context.settings.shows_frames || (options.needs_frames && options.needs_frames(result, peak));
  };
  const LookFurther further = facts.hints_at_growth ? LookFurther::always : LookFurther::if_there_is_reason;
  Measuring measuring{invocation, expectation, reference_at, further, wants_frames, options.explains};

  // The shortcut may only pass a cell.
  trace.image = link_quickly(objects, facts.entry, expectation, context);
  watch.lap(CellStage::link);
  if (trace.image) trace.observations = observe_quickly(trace, measuring, options);
  watch.lap(CellStage::run);
  const auto judge = [&] {
    facts.image = trace.image->elf;
    // A JIT does not heed the request, but it is there.
    facts.image.executable_stack |= trace.image->jit && std::ranges::any_of(objects.files, asks_for_executable_stack);
    if (trace.image->form == LinkMode::rtdyld) facts.cut_relocations = trace.image->jit.value().cuts;
    trace.observations->witness = witness;
    return run_checks(expectation, facts, *trace.observations);
  };
  std::vector<Outcome> outcomes = trace.observations ? judge() : std::vector<Outcome>();
  trace.took_shortcut = trace.observations && (all_pass(outcomes) || options.rough_time_limit);

  const bool is_too_slow =
      !options.rough_time_limit && !trace.observations &&
      std::chrono::floor<std::chrono::milliseconds>(trace.spent[CellStage::run]) >= options.time_limit;
  if (!trace.took_shortcut && trace.image && (options.only_a_pass_counts || is_too_slow))
    throw EnvironmentError("it did not pass in the long-lived guest");
  if (!trace.took_shortcut) {
    const std::optional<Observations> earlier = std::exchange(trace.observations, std::nullopt);
    trace.image.reset();
    Built<Image> linked = link(objects, facts.entry, expectation, context);
    trace.link_command = std::visit([](const auto& product) { return product.command; }, linked);
    if (!keep("link", std::move(linked), trace.image, result)) return;
    watch.lap(CellStage::link);
    FreshRunner runner(*trace.image, trace.emulator, context);
    measuring.earlier = earlier ? &*earlier : nullptr;
    trace.observations = observe(runner, trace, measuring, options);
    watch.lap(CellStage::run);
    const std::optional<StackUse>& stack = trace.observations->stack;
    const bool is_over_budget = stack && stack->peak_bytes > expectation.max_stack.value_or(INT64_MAX);
    if (options.explains &&
        (trace.observations->stack_grows() || trace.observations->main.report.overflowed != 0 || is_over_budget))
      facts.sources = gather_sources(objects, context, options.codegen);
    watch.lap(CellStage::gather);
    const std::vector<Outcome> unconfirmed = std::exchange(outcomes, judge());
    if (all_pass(outcomes)) note_unconfirmed(unconfirmed, result);
    if (!all_pass(outcomes) && trace.observations->main.was_disturbed)
      throw EnvironmentError("a signal interrupted it while crossgate was copying a file for it");
    if (!all_pass(outcomes) && trace.observations->main.code_refused)
      throw EnvironmentError("this machine forbids making memory executable, which the code may need");
  }
  record(trace, facts, outcomes);
  watch.lap(CellStage::check);
}

void keep_artifacts(const Trace& trace, const fs::path& artifacts) {
  const CellResult& result = trace.result;
  const fs::path directory =
      artifacts / result.name / (result.target + "-" + result.llvm + "-" + result.opt + result.link_mode_after("-"));
  const TemporaryDirectory kept(trace.context->toolbox.scratch());
  for (const auto& entry : fs::directory_iterator(trace.context->directory.path())) {
    if (!entry.is_symlink() && entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      fs::copy_file(entry, kept.path() / entry.path().filename());
  }
  write_file(kept.path() / "output.txt", result.output);
  for (int number = 1;; ++number) try {
      return OwnFiles(directory.string() + (number > 1 ? "." + std::to_string(number) : "")).save_all(kept.path());
    } catch (const InputError&) {
      continue;  // someone has been working on the files there
    }
}

}  // namespace

Trace trace_cell(const Cell& cell, Session& session, const TraceOptions& options) {
  Trace trace = begin_trace(cell, session, options);
  trace.result.reason = reason_to_skip(*trace.context);
  if (!trace.result.reason.empty()) {
    trace.result.status = Status::skip;
    return trace;
  }
  run_stages(trace, session, options);
  if (trace.module && !trace.observations && !trace.result.failures.empty())
    append(trace.result.failures[0].notes, missing_passes(*trace.module, *trace.context));
  decide_status(trace.context->settings.xfail, trace.result);
  if (trace.module && trace.result.status == Status::fail)
    rule_out_origin(trace.result.failures, *trace.module, *trace.context);
  return trace;
}

Trace trace_module(const Cell& cell, Session& session) {
  Trace trace = begin_trace(cell, session, {});
  keep("compile", produce(*trace.context), trace.module, trace.result);
  return trace;
}

CellResult run_cell(const Cell& cell, Session& session, const TraceOptions& options, const fs::path& artifacts) {
  if (cell.is_decided()) return cell.result;
  try {
    Trace trace = trace_cell(cell, session, options);
    if (!artifacts.empty() && trace.result.ran() && trace.result.status != Status::pass)
      keep_artifacts(trace, artifacts);
    for (const fs::path& name : trace.observations ? trace.observations->main.data.opened : std::set<fs::path>())
      trace.result.opened.push_back(cell.source->directory() / name);
    if (options.keeps_output && trace.observations)
      trace.result.printed = std::move(trace.observations->main.process.standard_output);
    return std::move(trace.result);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    CellResult result = cell.result;
    result.reason = error.what();
    result.bad_input = dynamic_cast<const InputError*>(&error) != nullptr;
    result.refused = dynamic_cast<const SourceRefused*>(&error) != nullptr;
    if (result.refused && cell.settings().skips_refused) result.set_aside();
    return result;
  }
}

}  // namespace crossgate
