#include "harness/triage/reduction.h"

#include "harness/cell/trace.h"
#include "toolchains/system/interrupt.h"

namespace crossgate {

Reduction::Reduction(Session& session, Draft draft, const Place& failing, std::vector<Place> controls)
    : session_(session), best_(std::move(draft)), failing_(failing), controls_(std::move(controls)) {
  const auto start = Clock::now();
  CellResult cell;
  std::chrono::seconds allowed{};
  best_.load(session, [&](const Case& source) {
    cell = run_cell({source, failing_}, session);
    allowed = Cell(source, failing_).settings().limits.time;
  });
  if (cell.failures.empty())
    throw EnvironmentError("the failure did not come back when the cell was run again " + cell.reason);
  symptom_.emplace(cell);
  // With neither the interpreter nor a passing cell to vouch for it, any wrong program would give a wrong result.
  if (controls_.empty() && !best_.is_kernel() &&
      has(std::array{FailureKind::result, FailureKind::output, FailureKind::crash}, symptom_->lead))
    exact_failure_ = cell.failures[0];
  // Many tries loop for ever. An emulator may be fifty times slower than the cell that was timed.
  const auto timeout = 2 + (50 * (Clock::now() - start) / std::chrono::seconds(1));
  if (timeout < allowed.count() && symptom_->lead != FailureKind::timeout)
    limits_.push_back({"timeout", std::to_string(timeout), {"--timeout"}});
}

bool Reduction::holds(const std::string& text) {
  throw_if_interrupted();
  if (refused_.contains(fingerprint(text))) return false;
  Draft draft = best_.with_text(text);
  append(draft.directives, limits_);
  bool held = false;
  try {
    draft.load(session_, [&](const Case& source) {
      const CellResult cell = run_cell({source, failing_}, session_, {.explains = false});
      held = symptom_->is_shown_by(cell) && (!exact_failure_ || cell.failures[0] == exact_failure_) &&
             std::ranges::all_of(controls_,
                                 [&](const Place& place) { return is_clean(run_cell({source, place}, session_)); });
      on_try(++tries_, false);
    });
  } catch (const InputError&) {
    held = false;
  }
  if (!held) refused_.insert(fingerprint(text));
  return held;
}

void Reduction::accept(const std::string& text) {
  best_.text = text;
  on_try(tries_, true);
}

const Llvm& Reduction::oldest_llvm() const {
  const Llvm* oldest = failing_.llvm;
  for (const Place& place : controls_) oldest = place.llvm->major < oldest->major ? place.llvm : oldest;
  return *oldest;
}

void Reduction::run() { best_.is_kernel() ? reduce_kernel(*this) : reduce_ir(*this); }

}  // namespace crossgate
