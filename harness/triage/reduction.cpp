#include "harness/triage/reduction.h"

#include <atomic>

#include "harness/cell/scheduler.h"
#include "toolchains/system/cache.h"
#include "toolchains/system/interrupt.h"

namespace crossgate {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kLeastTimeout{40};
/// Going back further than this many texts, it goes back to the start.
constexpr std::size_t kKeptTexts = 16;

std::optional<std::set<std::string>> names_used_outside(const Trace& trace) {
  const Module& module = trace.module.value();
  std::set<std::string> names{trace.facts ? trace.facts->entry.symbol : module.entry};
  if (!trace.objects) return module.inputs.size() == 1 ? std::optional(names) : std::nullopt;
  if (!trace.objects->archives.empty()) return std::nullopt;
  for (const Objects::Object& object : std::span(trace.objects->files).subspan(1)) {
    for (const auto& name : object.elf.imports()) names.insert(name);
  }
  return names;
}

}  // namespace

Reduction::Reduction(Session& session, Draft draft, const Place& failing, std::vector<Control> controls, Blame blamed,
                     ReductionOptions options)
    : session_(session),
      start_(std::move(draft)),
      failing_(failing),
      controls_(std::move(controls)),
      blamed_(std::move(blamed)),
      options_(std::move(options)),
      bests_{start_.text} {
  Clock::duration longest{};
  start_.load(session, [&](const Case& source) {
    Trace trace = trace_cell({source, failing_}, session, trying_);
    if (trace.result.failures.empty())
      throw EnvironmentError("the failure did not come back when the cell was run again");
    signature_.emplace(trace.result);
    if (!may_change_meaning()) exact_message_ = trace.result.failures[0].message;
    // Other targets may differ with good reason, so on their word alone, what it says of the fault has to stay too.
    const auto is_near = [&](const Control& control) { return control.place.target == failing_.target; };
    if (signature_->lead == FailureKind::result && !start_.is_kernel() && blamed_.pass.empty() &&
        std::ranges::none_of(controls_, is_near) &&
        run_cell({source, failing_}, session, trying_).output == trace.result.output)
      exact_output_ = trace.result.output;
    if (trace.observations) longest = 4 * trace.observations->main.took;
    if (trace.module) used_outside_ = names_used_outside(trace);
    // Many tries loop for ever, and a compiler may too. An emulator may be many times slower than the cell that was
    // timed.
    const auto seconds = 2 + (50 * (Clock::now() - began_) / std::chrono::seconds(1));
    if (signature_->lead == FailureKind::timeout) return;
    if (seconds < trace.setup->settings.limits.whole_seconds())
      limits_.push_back({"timeout", std::to_string(seconds), {"--timeout"}});
  });
  // Most of the time would go on tries that never end. One that is cut short wrongly is only a step not taken.
  for (const Control& control : controls_) {
    const auto before = Clock::now();
    if (control.passes(start_, session, trying_)) longest = std::max(longest, 2 * (Clock::now() - before));
  }
  if (signature_.value().lead != FailureKind::timeout)
    trying_.policy = Policy::trial(kLeastTimeout + std::chrono::ceil<milliseconds>(longest));
  guard_ = guard_of(start_);
}

bool Reduction::may_change_meaning() const {
  // Any wrong program may show these. The others are measured for what they are, or show before anything runs.
  using enum FailureKind;
  const bool needs_control = has(std::array{result, output, crash, timeout, stack_overflow, callee_saved, unwind, link},
                                 signature_.value().lead);
  return !needs_control || start_.is_kernel() || !controls_.empty() || !blamed_.pass.empty();
}

Strings Reduction::start_memory_checkers() { return memory_.emplace(best(), *failing_.llvm, session_).checkers(); }

Draft Reduction::best() const {
  const std::scoped_lock lock(mutex_);
  return start_.with_text(bests_.back());
}

const Llvm& Reduction::oldest_llvm() const {
  const Llvm* oldest = failing_.llvm;
  for (const Control& control : controls_)
    oldest = control.place.llvm->major < oldest->major ? control.place.llvm : oldest;
  return *oldest;
}

/// The interpreter refuses a kernel that has no right answer.
std::optional<IrGuard> Reduction::guard_of(const Draft& draft) const {
  if (draft.is_kernel()) return std::nullopt;
  return IrGuard(draft.as_ir(failing_, session_).text, *failing_.llvm, session_);
}

bool Reduction::fails_alike(const Draft& draft, const TraceOptions& options) const {
  const CellResult cell = draft.run({failing_}, session_, options)[0];
  return signature_.value().is_shown_by(cell) &&
         (exact_message_.empty() || cell.failures[0].message == exact_message_) &&
         cell.output == exact_output_.value_or(cell.output);
}

bool Reduction::has_same_cause(const Draft& draft) const {
  bool is_same = false;
  draft.load(session_, [&](const Case& source) {
    is_same = is_still_to_blame(blamed_, {source, failing_}, signature_.value(), session_, trying_);
  });
  return is_same;
}

/// What is most likely to refuse, for its cost, comes first.
bool Reduction::holds(const Draft& draft, Change change, std::optional<IrGuard>& guard) const try {
  const TraceOptions hurried{Policy::control(trying_.policy.run_limit)};
  const auto passes = [&](const Control& control) { return control.passes(draft, session_, hurried); };
  const auto first = std::span(controls_).first(std::min<std::size_t>(1, controls_.size()));
  if (!std::ranges::all_of(first, passes) || !fails_alike(draft, trying_)) return false;
  guard = guard_of(draft);
  if (guard && change == Change::any) {
    const std::scoped_lock lock(mutex_);
    std::set<std::string> outside = used_outside_.value_or(std::set<std::string>());
    for (const auto& [name, prototype] : guard_.value().prototypes) {
      if (!used_outside_) outside.insert(name);
    }
    if (!guard->is_no_worse_than(guard_.value(), outside)) return false;
  }
  const bool has_optional_passes = failing_.pipeline.optimises || failing_.pipeline.level > 0;
  std::vector<std::function<bool()>> rest;
  if (!blamed_.pass.empty() || (blamed_.needs_no_pass && has_optional_passes))
    rest.emplace_back([&] { return has_same_cause(draft); });
  if (change == Change::any && memory_)
    rest.emplace_back([&] { return memory_.value().passes(draft, guard.value().may_read_unwritten); });
  for (const Control& control : std::span(controls_).subspan(first.size()))
    rest.emplace_back([&] { return passes(control); });
  std::atomic<bool> held = true;
  const auto try_one = [&](std::size_t i) {
    if (held && !rest[i]()) held = false;
  };
  if (!for_each_index(rest.size(), options_.jobs, try_one)) throw Interrupted();
  return held;
} catch (const InputError&) {
  return false;
}

bool Reduction::offer(const std::string& text, Change change) {
  throw_if_interrupted();
  const std::string key = fingerprint(text);
  {
    const std::scoped_lock lock(mutex_);
    if (text == bests_.back()) return true;
    if (verdicts_.contains(key) && (!verdicts_.at(key) || change == Change::any)) return verdicts_.at(key);
  }
  Draft draft = start_.with_text(text);
  append(draft.directives, limits_);
  std::optional<IrGuard> guard;
  const bool held = has_time() && holds(draft, change, guard);

  const std::scoped_lock lock(mutex_);
  verdicts_[key] = held;
  const bool is_better = held && (change == Change::keeps_meaning || text.size() <= bests_.back().size());
  if (is_better) {
    if (bests_.size() == kKeptTexts) bests_.erase(bests_.begin() + 1);
    bests_.push_back(text);
    guard_ = guard;
  }
  options_.on_try(start_.with_text(bests_.back()), is_better);
  return held;
}

void Reduction::settle() {
  while (bests_.size() > 1) {
    const Draft draft = best();
    // LLVM's own way of printing a module may be all that has changed.
    const bool is_smaller = draft.lines() < start_.lines() || draft.text.size() < start_.text.size();
    if (is_smaller && fails_alike(draft, {Policy::plain()})) return;
    bests_.pop_back();
    options_.on_try(best(), true);
  }
}

}  // namespace crossgate
