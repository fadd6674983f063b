#include "harness/cell/stages.h"

#include <utility>

#include "harness/build/debug_build.h"
#include "harness/build/jit_link.h"
#include "harness/cell/expect.h"
#include "harness/cell/gather.h"
#include "harness/cell/support.h"
#include "harness/cell/verdict.h"
#include "harness/cell/witness.h"
#include "harness/run/local_executors.h"
#include "harness/run/measure.h"
#include "harness/run/samples.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

bool asks_for_executable_stack(const Objects::Object& object) {
  return object.is_under_test && !object.elf.declines_executable_stack;
}

/// Each step makes a stage's request, and keeps its product in the trace. One that returns false has ended the cell.
class Stages {
 public:
  Stages(Trace& trace, Session& session, const TraceOptions& options)
      : trace_(trace),
        session_(session),
        options_(options),
        setup_(*trace.setup),
        workplace_(setup_.workplace),
        expectation_(trace.expectation),
        store_(setup_.data_folder()) {}

  /// A missing tool should be named before anything can fail for another reason.
  void find_tools() const {
    const Strings runner = find_runner(setup_.target(), setup_.settings.codegen.cpu);
    workplace_.toolbox.toolchain(setup_.target());
    if (!workplace_.is_plain) WarmExecutor::start_early(setup_.target(), runner, workplace_.toolbox);
  }

  bool produce() {
    expectation_ = expectation_of(setup_.source, setup_.settings, setup_.target(), workplace_.toolbox);
    const auto support = setup_.lowers_to_trampolines() ? std::optional(trampolines()) : std::nullopt;
    if (!keep("compile", crossgate::produce(setup_.produce_request(support), workplace_), trace_.module)) return false;
    if (trace_.module->is_program) refuse_what_needs_a_link();
    return true;
  }

  bool adapt() {
    const Module& module = *trace_.module =
        crossgate::adapt(std::move(*trace_.module), setup_.adapt_request(expectation_.call), workplace_);
    if (expectation_.call) expectation_.call->name = module.entry;
    CellResult& result = trace_.result;
    result.front_end = module.front_end;
    result.jit_linker = jit_linker_of(setup_.place.link_mode.value());
    if (!module.retargeted_from.empty()) result.notes.push_back("it was retargeted from " + module.retargeted_from);
    // A case with no right answer is refused before anything is compiled.
    reference_at(expectation_.n);
    lap(CellStage::produce);
    return true;
  }

  bool compile() {
    compiling_ = setup_.compile_request(*trace_.module, options_.codegen);
    if (!keep("compile", crossgate::compile(compiling_, workplace_), trace_.objects)) return false;
    if (!trace_.module->is_program) trace_.result.code_bytes = trace_.objects->code_bytes();
    linking_ = setup_.link_request(*trace_.objects, expectation_.call);
    lap(CellStage::compile);
    return true;
  }

  /// Trampolines and the witness each take cells of their own, whose results are handed down from here.
  bool gather() {
    Facts& facts =
        trace_.facts.emplace(crossgate::gather(compiling_, linking_, expectation_.wants_vectors, workplace_));
    const auto reserves = [](const IrFact& fact) { return fact.trampoline_bytes.has_value(); };
    if (facts.ir && std::ranges::any_of(facts.ir->facts, reserves)) facts.trampoline_bytes = trampolines().bytes;
    if (const Outcome call = check_call(expectation_, facts, {}); call.doubt == Outcome::Doubt::bad_input)
      throw InputError(expectation_.call->origin, call.reason);
    trace_.runner = find_runner(setup_.target(), setup_.settings.codegen.cpu, facts.vector_length.chosen);
    if (expectation_.has_witness && !options_.is_witness) witness_ = &witness_for(trace_, session_);
    facts.entry = facts.has_runtime ? find_entry(linking_) : Entry{"main"};
    Invocation& invocation = trace_.invocation.emplace(invocation_of(facts.entry, expectation_, linking_));
    invocation.is_void_main = facts.entry.is_main() && facts.is_void_main;
    invocation.time_limit = options_.policy.run_limit;
    invocation.measure_vectors = facts.vector_length.is_bounded();
    facts.asks_for_landing_pads = facts.has_runtime && invocation.guard_landing_pads;
    lap(CellStage::gather);
    return true;
  }

  /// True if what the long-lived guest showed can stand.
  bool attempt_warm() {
    if (workplace_.is_plain || !trace_.facts->has_runtime || !setup_.settings.program.is_empty() ||
        expectation_.signal != 0)
      return false;
    trace_.image = link_quickly(linking_, trace_.facts->entry, workplace_);
    lap(CellStage::link);
    if (!trace_.image) return false;
    try {
      WarmExecutor executor(machine());
      attempt(executor, {}, true);
    } catch (const EnvironmentError&) {
      return false;  // the guest was lost, which is for the plain way to judge
    }
    const Policy& policy = options_.policy;
    const bool is_too_slow = policy.hurries_runs() && trace_.observations &&
                             trace_.observations->main.process.exit.how == Exit::How::out_of_time;
    trace_.took_shortcut = all_pass(trace_.outcomes) || policy.failures == Policy::Failures::trust || is_too_slow;
    if (trace_.took_shortcut) return true;
    earlier_ = std::exchange(trace_.observations, std::nullopt);
    unconfirmed_ = failures_in(std::exchange(trace_.outcomes, {}));
    return false;
  }

  bool link() {
    trace_.image.reset();
    const Objects::Object& first = trace_.objects->module();
    Built<Image> linked =
        trace_.facts->has_runtime
            ? crossgate::link(linking_, trace_.facts->entry, workplace_)
            : Image{.path = first.path, .has_runtime = false, .may_use_files = true, .elf = first.elf};
    trace_.link_command = std::visit([](const auto& product) { return product.command; }, linked);
    lap(CellStage::link);
    return keep("link", std::move(linked), trace_.image);
  }

  bool attempt_fresh() {
    const Image& image = *trace_.image;
    FreshExecutor executor(machine());
    attempt(executor,
            image.form == LinkMode::program ? fs::path() : setup_.toolchain().loader(image.elf.executable_stack),
            false);
    if (all_pass(trace_.outcomes)) note_unconfirmed("the long-lived guest", unconfirmed_, trace_.result);
    return true;
  }

  void record() {
    CellResult& result = trace_.result;
    record_build("link", nullptr, result);
    append(result.notes, trace_.image->notes);
    if (trace_.observations) record_figures(expectation_, *trace_.facts, *trace_.observations, result);
    result.shows_frames = setup_.settings.shows_frames;
    record_outcomes(trace_.outcomes, setup_.settings.allowed, result);
    lap(CellStage::check);
  }

 private:
  /// Runs the image, and judges what was seen.
  void attempt(Executor& executor, const fs::path& loader, bool is_shortcut) {
    const Image& image = *trace_.image;
    const Bundle bundle = bundle_of(image, loader, setup_.settings.program, setup_.settings.limits, store_);
    if (options_.samples > 0) {
      trace_.steps_done =
          run_samples(executor, bundle, *trace_.invocation, expectation_.call.value(), options_.samples);
      return;
    }
    Observations& seen = trace_.observations.emplace(measure(executor, bundle, is_shortcut));
    seen.witness = witness_;
    lap(CellStage::run);
    Facts& facts = *trace_.facts;
    const bool is_over_budget = seen.stack && seen.stack->peak_bytes > expectation_.max_stack.value_or(INT64_MAX);
    if (options_.policy.explains && !is_shortcut &&
        (seen.stack_grows() || seen.main.report.overflowed != 0 || is_over_budget))
      facts.sources = gather_sources(compiling_, *trace_.objects, workplace_);
    lap(CellStage::gather);
    facts.image = image.elf;
    // A JIT does not heed the request, but it is there.
    facts.image.executable_stack |= image.jit && std::ranges::any_of(trace_.objects->files, asks_for_executable_stack);
    if (image.form == LinkMode::rtdyld) facts.cut_relocations = image.jit.value().cuts;
    trace_.outcomes = run_checks(expectation_, facts, seen);
  }

  Observations measure(Executor& executor, const Bundle& bundle, bool is_shortcut) {
    const auto wants_frames = [&](std::int64_t peak) {
      return setup_.settings.shows_frames || (options_.needs_frames && options_.needs_frames(trace_.result, peak));
    };
    const bool may_leak_rarely = trace_.facts->hints_at_growth && options_.policy.seeks_rare_leaks;
    const Measuring measuring{*trace_.invocation,
                              expectation_,
                              [&](std::int64_t n) { return reference_at(n); },
                              may_leak_rarely ? LookFurther::always : LookFurther::if_there_is_reason,
                              wants_frames,
                              options_.policy.explains,
                              is_shortcut,
                              earlier_ ? &*earlier_ : nullptr};
    FrameReader frames(*trace_.objects, *trace_.image, trace_.facts->entry.symbol, setup_.target(), workplace_);
    Measurement measurement(executor, bundle, frames, measuring);
    measurement.study_stack();
    if (frames.wants_debug_build()) {
      frames.use_debug_build(link_debug_build(compiling_, *trace_.objects, *trace_.image, workplace_));
      measurement.study_stack();
    }
    return measurement.take();
  }

  void refuse_what_needs_a_link() const {
    const Settings& settings = setup_.settings;
    const Origin origin{setup_.source.shown};
    if (expectation_.call || !settings.links.empty() || !settings.linking.arguments.empty() ||
        !settings.max_calls.empty())
      throw InputError(origin, "its compiler links a program, so call, link, link-arg and max-calls cannot apply");
    if (is_jit(setup_.place.link_mode))
      throw InputError(origin, "its compiler links a program, so there is nothing for a JIT linker to link");
  }

  /// Keeps a stage's product in `slot`, or else makes its failure the cell's and returns false.
  template <class Product>
  bool keep(const char* step, Built<Product> built, std::optional<Product>& slot) {
    record_build(step, std::get_if<BuildFailure>(&built), trace_.result);
    if (auto* product = std::get_if<Product>(&built)) slot = std::move(*product);
    return slot.has_value();
  }

  /// Charges the time since its last call to a stage. Only the benchmarks read that.
  void lap(CellStage stage) {
    const auto now = std::chrono::steady_clock::now();
    trace_.spent[stage] += now - std::exchange(last_lap_, now);
  }

  [[nodiscard]] const Support& trampolines() const { return trampoline_support(session_, setup_); }
  const Reference* reference_at(std::int64_t n) { return trace_.memo->references.at(n, expectation_); }
  [[nodiscard]] LocalMachine machine() const { return {setup_.target(), trace_.runner, store_, workplace_}; }

  Trace& trace_;
  Session& session_;
  const TraceOptions& options_;
  const CellSetup& setup_;
  const Workplace& workplace_;
  Expectation& expectation_;
  Store store_;
  CompileRequest compiling_;
  LinkRequest linking_;
  const Witness* witness_ = nullptr;
  /// What the long-lived guest showed, if that could not stand.
  std::optional<Observations> earlier_;
  std::vector<Failure> unconfirmed_;
  std::chrono::steady_clock::time_point last_lap_ = std::chrono::steady_clock::now();
};

}  // namespace

void run_stages(Trace& trace, Session& session, const TraceOptions& options) {
  Stages cell(trace, session, options);
  cell.find_tools();
  const bool is_prepared = cell.produce() && cell.adapt() && cell.compile() && cell.gather();
  const bool has_run = is_prepared && (cell.attempt_warm() || (cell.link() && cell.attempt_fresh()));
  if (has_run) cell.record();
}

void produce_module(Trace& trace, Session& session) { Stages(trace, session, {}).produce(); }

void build_objects(Trace& trace, Session& session, const TraceOptions& options) {
  Stages cell(trace, session, options);
  if (cell.produce() && cell.adapt()) cell.compile();
}

}  // namespace crossgate
