#include "harness/run/measure.h"

#include <fmt/core.h>

#include <utility>

namespace crossgate {
namespace {

/// After an overflow, the count is cut by this until a call fits.
constexpr std::int64_t kRetreat = 16;
/// For a count above the case's own, while nothing has been seen to rise. After that it gets the case's `timeout`.
constexpr std::chrono::seconds kTimeToLook{5};
/// No larger count is tried with more in its tensors than this.
constexpr std::int64_t kMostLargerTensorBytes = 32 << 20;

std::int64_t depth_of(const Observation& seen, int which) {
  return static_cast<std::int64_t>(seen.report.stacks[which].peak_bytes);
}

bool repeats(const Observation& seen, const Observation& earlier) {
  const auto is_same = [&](int which) { return depth_of(seen, which) == depth_of(earlier, which); };
  return seen.returned && earlier.returned && is_same(guest::MAIN_THREAD) && is_same(guest::OTHER_THREADS);
}

/// Of the four samples that rise, the one to compare with the last. On a staircase the last two may be equally deep.
DepthSample nearest_shallower(const std::vector<DepthSample>& rising) {
  return rising[2].bytes < rising[3].bytes ? rising[2] : rising[0];
}

}  // namespace

Measurement::Measurement(Executor& executor, const Bundle& bundle, FrameReader& frames, const Measuring& measuring)
    : executor_(executor), bundle_(bundle), frames_(frames), asked_(measuring), expectation_(measuring.expectation) {
  Observation& main = all_.main = run_at(expectation_.n);
  const guest::report& report = main.report;
  const bool overflowed = report.overflowed != 0;
  faulted_ = report.signal != 0 && (overflowed || std::cmp_not_equal(report.signal, expectation_.signal));
  is_worth_study_ = main.has_report && !(faulted_ && asked_.is_shortcut);
  if (!is_worth_study_ || (faulted_ && !overflowed)) return;
  const Observations* earlier =
      asked_.earlier != nullptr && repeats(main, asked_.earlier->main) ? asked_.earlier : nullptr;
  if (!faulted_) check_unwinding(earlier);
  note_peak();
  if (earlier != nullptr && asked_.explains && !rises_as(*earlier)) earlier = nullptr;
  seeks_growth_ = earlier == nullptr && expectation_.varies_with_n() && (main.returned || overflowed);
  if (earlier == nullptr) return;
  all_.growth = earlier->growth;
  all_.others = earlier->others;
  for (Observation& other : all_.others) {
    if (expectation_.valid_at_every_count) other = run_at(other.n);
  }
}

bool Measurement::rises_as(const Observations& earlier) {
  if (!earlier.stack_grows()) return true;
  const StackGrowth& growth = *earlier.growth;
  return std::ranges::all_of(
      std::array{growth.curve.rising.front(), growth.curve.rising.back()}, [&](DepthSample sample) {
        return sample.n == expectation_.n || depth_at(sample.n, growth.threads, true) == sample.bytes;
      });
}

void Measurement::study_stack() {
  if (!is_worth_study_) return;
  if (faulted_) all_.peak = chain_at_fault(all_.main, 0);
  if (seeks_growth_) {
    all_.growth = measure_threads(guest::MAIN_THREAD);
    if (!all_.growth->curve.grows() && all_.main.report.started_threads != 0) {
      StackGrowth others = measure_threads(guest::OTHER_THREADS);
      if (others.curve.grows() || !others.curve.doubt.empty()) all_.growth = std::move(others);
    }
  }
  if (faulted_ || !asked_.explains || all_.stack_grows()) return;
  const std::int64_t peak = all_.stack->peak_bytes;
  if (peak > expectation_.max_stack.value_or(peak) || (asked_.wants_frames && asked_.wants_frames(peak)))
    all_.peak = chain_at(expectation_.n, all_.stack->thread != 0 ? guest::OTHER_THREADS : guest::MAIN_THREAD, peak);
}

Observations Measurement::take() {
  all_.main.captures.clear();
  return std::move(all_);
}

Invocation Measurement::invocation_at(std::int64_t n) const {
  Invocation invocation = asked_.invocation;
  const bool is_larger = n > expectation_.n;
  if (expectation_.call)
    invocation.arguments =
        is_larger ? expectation_.call->arguments(n, kMostLargerTensorBytes) : expectation_.call->arguments(n);
  if (!is_larger) return invocation;
  invocation.stack_bytes = std::max(invocation.stack_bytes, kUsualStackBytes);
  invocation.catch_faults = true;
  return invocation;
}

Observation Measurement::run_at(std::int64_t n, bool only_looks) {
  const Reference* reference = n <= expectation_.n ? asked_.reference_at(n) : nullptr;
  Invocation invocation = invocation_at(n);
  invocation.capture_fault = n == expectation_.n && !asked_.is_shortcut && asked_.explains;
  invocation.capture_callbacks = n == expectation_.n;
  invocation.stacks = painted_;
  if (only_looks) invocation.time_limit = std::min<std::chrono::milliseconds>(invocation.time_limit, kTimeToLook);
  const auto start = std::chrono::steady_clock::now();
  Observation seen = executor_.run(bundle_, invocation);
  seen.took = std::chrono::steady_clock::now() - start;
  seen.n = n;
  seen.reference = reference;
  auto& stacks = seen.report.stacks;
  if (seen.report.signal != 0 || (stacks[0].beyond_paint == 0 && stacks[1].beyond_paint == 0)) return seen;
  for (std::size_t i = 0; i < painted_.size(); ++i) {
    const guest::word depth = invocation.stacks[i].paint_depth =
        std::max(painted_[i].paint_depth, stacks[i].beyond_paint);
    if (depth <= guest::MOST_PAINT) painted_[i].paint_depth = depth;
  }
  // A second run is only for the depth, so it must not replace a first that went wrong.
  invocation.capture_callbacks = false;
  invocation.time_limit = asked_.invocation.time_limit;
  if (const Observation again = executor_.run(bundle_, invocation); again.has_report)
    std::ranges::copy(again.report.stacks, stacks);
  return seen;
}

void Measurement::note_peak() {
  const guest::report& report = all_.main.report;
  const std::int64_t own = depth_of(all_.main, guest::MAIN_THREAD);
  const std::int64_t others = depth_of(all_.main, guest::OTHER_THREADS);
  StackUse& stack = all_.stack.emplace(StackUse{.peak_bytes = std::max(own, others)});
  if (others > own) stack.thread = static_cast<std::int64_t>(report.stacks[guest::OTHER_THREADS].thread);
  if (report.overflowed != 0) {
    stack.thread = static_cast<std::int64_t>(report.fault_thread);
    stack.peak_bytes =
        stack.thread == 0 ? expectation_.stack_bytes : static_cast<std::int64_t>(report.fault_stack_bytes);
  }
  if (stack.thread != 0) stack.main_thread_bytes = own;
}

std::optional<std::int64_t> Measurement::depth_at(std::int64_t n, int which, bool is_rising) {
  if (!counts_.contains(n)) counts_[n] = sample_at(n, is_rising);
  const auto& [report, was_cut_short] = counts_[n];
  if (was_cut_short) return kCutShort;
  if (!report) return std::nullopt;
  if (report->overflowed == 0) return report->stacks[which].peak_bytes;
  return (report->fault_thread != 0) == (which == guest::OTHER_THREADS) ? std::optional(kOverflowed) : std::nullopt;
}

Measurement::Sample Measurement::sample_at(std::int64_t n, bool is_rising) {
  const bool is_larger = n > expectation_.n;
  Observation seen;
  try {
    seen = run_at(n, is_larger && !is_rising);
  } catch (const InputError&) {
    return {};  // the case is not defined at this count
  } catch (const EnvironmentError&) {
    if (!is_larger) throw;
    return {.was_cut_short = true};
  }
  if (!is_larger) all_.others.push_back(seen);
  // A call that gave up early did not go round.
  const bool gave_up =
      asked_.invocation.entry.is_packed() && seen.report.status[0] != 0 && all_.main.report.status[0] == 0;
  if ((seen.returned && !gave_up) || seen.report.overflowed != 0) return {seen.report};
  return {.was_cut_short = has(std::array{Exit::How::out_of_time, Exit::How::out_of_memory}, seen.process.exit.how)};
}

StackGrowth Measurement::measure_threads(int which) {
  const bool overflowed = all_.main.report.overflowed != 0;
  DepthSample top{expectation_.n, depth_of(all_.main, which)};
  for (bool fits = !overflowed; !fits;) {
    top.n /= kRetreat;
    if (top.n == 0) return {.curve = {.doubt = "it overflows at every count"}};
    top.bytes = depth_at(top.n, which, true).value_or(kOverflowed);
    if (top.bytes == kCutShort) return {.curve = {.doubt = "the run at a smaller count was cut short by a limit"}};
    fits = top.bytes != kOverflowed;
  }
  StackGrowth growth{measure_growth(
      top, [&](std::int64_t n, bool is_rising) { return depth_at(n, which, is_rising); },
      overflowed ? LookFurther::never : asked_.further)};
  growth.threads = which;
  const auto thread_stack = static_cast<std::int64_t>(all_.main.report.stacks[which].bytes);
  growth.stack_bytes = which == guest::MAIN_THREAD ? expectation_.stack_bytes : thread_stack;
  if (growth.curve.grows() && (asked_.explains || growth.curve.beyond != Growth::Beyond::goes_on))
    explain(growth, which);
  return growth;
}

void Measurement::explain(StackGrowth& growth, int which) {
  Growth& curve = growth.curve;
  const DepthSample high = curve.rising.back();
  const DepthSample low = nearest_shallower(curve.rising);
  growth.peak = chain_at(high.n, which, high.bytes);
  growth.n = high.n;
  const CallChain before = chain_at(low.n, which, low.bytes);
  StackCause& cause = growth.cause = before.frames.empty() ? StackCause() : compare_chains(before, growth.peak);
  if (cause.kind == StackCause::Kind::frame) {
    const StackFrame& frame = cause.frames[0];
    const std::int64_t halfway = chain_at(high.n, which, high.bytes - (frame.bytes / 2), false).bytes_of(frame);
    if (halfway != 0)
      cause.kind = halfway > frame.bytes * 9 / 10 ? StackCause::Kind::one_allocation : StackCause::Kind::gradual;
  }
  // A buffer that moves to the heap is bounded. A loop that is not run at a larger count may only have refused it.
  const bool is_library = cause.kind == StackCause::Kind::library;
  if (curve.beyond == Growth::Beyond::falls && (is_library || cause.kind == StackCause::Kind::one_allocation)) {
    growth = {.curve = {curve.samples, 0}};
  } else if (curve.beyond == Growth::Beyond::unknown && is_library && all_.main.returned && high.n <= expectation_.n) {
    const std::string doubt =
        fmt::format("it grows in {}, which may be bounded, and no larger count could be run", cause.frames[0].library);
    growth = {.curve = {.samples = curve.samples, .doubt = doubt}};
  }
}

CallChain Measurement::chain_at_fault(const Observation& seen, std::int64_t depth) {
  const auto fault =
      std::ranges::find(seen.captures, 0, [](const Capture& capture) { return capture.header.at_callback; });
  if (fault == seen.captures.end()) return {};
  // After an overflow the stack pointer says how deep it went, unless it has yet to move.
  const guest::capture& header = fault->header;
  if (seen.report.overflowed != 0 && header.origin > header.fault_address && depth == 0)
    depth = static_cast<std::int64_t>(header.origin - header.fault_address);
  return frames_.chain_of(*fault, depth);
}

CallChain Measurement::chain_at(std::int64_t n, int which, std::int64_t depth, bool is_peak) {
  Invocation invocation = invocation_at(n);
  invocation.catch_faults = invocation.capture_fault = true;
  // Moving the call can spare a frame that is realigned some of its padding.
  for (const std::int64_t slack : {0, 256}) {
    invocation.stacks[which].trip_depth = std::max<std::int64_t>(1, depth - slack);
    const std::tuple key{n, which, depth - slack};
    if (!trips_.contains(key)) trips_[key] = executor_.run(bundle_, invocation);
    const Observation& seen = trips_[key];
    const bool tripped =
        seen.report.below_stack != 0 && (seen.report.fault_thread != 0) == (which == guest::OTHER_THREADS);
    if (tripped) return chain_at_fault(seen, is_peak ? depth : 0);
  }
  return {};
}

void Measurement::check_unwinding(const Observations* earlier) {
  if (all_.main.report.made_callbacks == 0 || !frames_.can_unwind()) return;
  if (earlier != nullptr && std::ranges::none_of(earlier->unwindings, &Unwinding::is_wrong)) {
    all_.unwindings = earlier->unwindings;
    return;
  }
  Observation watched;
  if (!asked_.is_shortcut) {
    Invocation invocation = invocation_at(expectation_.n);
    invocation.catch_faults = invocation.capture_callbacks = true;
    watched = executor_.run(bundle_, invocation);
  }
  for (const Capture& capture : (asked_.is_shortcut ? all_.main : watched).captures) {
    if (capture.header.at_callback != 0) all_.unwindings.push_back(frames_.unwind(capture));
  }
}

}  // namespace crossgate
