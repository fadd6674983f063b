// Shrinking a case while it keeps its failure, and while the builds that vouch for it keep passing.
#pragma once

#include <chrono>
#include <functional>

#include "harness/triage/blame.h"
#include "harness/triage/controls.h"
#include "harness/triage/ir_guard.h"
#include "harness/triage/memory_check.h"

namespace crossgate {

struct ReductionOptions {
  using Clock = std::chrono::steady_clock;

  Clock::time_point deadline = Clock::time_point::max();
  int jobs = 1;
  /// Called after each try, by one thread at a time, with the best so far and whether that is new.
  std::function<void(const Draft&, bool)> on_try = [](const Draft&, bool) {};
};

/// Threads may offer texts at the same time.
class Reduction {
 public:
  using Clock = ReductionOptions::Clock;
  enum class Change : std::uint8_t { keeps_meaning, any };

  /// Runs the case once more. Throws EnvironmentError if it does not fail that time.
  /// If `blamed` names a pass, that has to stay the one to blame, so the build that stops before it is a control too.
  Reduction(Session& session, Draft draft, const Place& failing, std::vector<Control> controls, Blame blamed = {},
            ReductionOptions options = {});

  /// Whether that text fails in the same way, passes on every control, and is no less sound. If so it becomes the best,
  /// unless it is longer and may mean something else.
  bool offer(const std::string& text, Change change = Change::any);
  /// Goes back, if need be, to the last text that is smaller than the first, and fails with no shortcut and under its
  /// own limits.
  void settle();

  /// Whether anything shows that a changed program is still a correct one, or the failure needs no such thing.
  [[nodiscard]] bool may_change_meaning() const;
  /// Chooses those that the best text passes. They judge each later change of meaning.
  Strings start_memory_checkers();

  [[nodiscard]] bool has_time() const { return Clock::now() < options_.deadline; }
  /// The last tenth is for tidying what is left.
  [[nodiscard]] bool has_time_to_shrink() const {
    return Clock::now() < options_.deadline - ((options_.deadline - began_) / 10);
  }
  [[nodiscard]] Draft best() const;
  [[nodiscard]] const Blame& blamed() const { return blamed_; }
  /// The oldest among those of the cells, since each of them must read what its tools print.
  [[nodiscard]] const Llvm& oldest_llvm() const;
  /// The entry, and what linked files use. Nothing if that is not known.
  [[nodiscard]] const std::optional<std::set<std::string>>& used_outside() const { return used_outside_; }
  [[nodiscard]] Session& session() const { return session_; }
  [[nodiscard]] int jobs() const { return options_.jobs; }

 private:
  [[nodiscard]] bool fails_alike(const Draft& draft, const TraceOptions& options) const;
  [[nodiscard]] bool has_same_cause(const Draft& draft) const;
  [[nodiscard]] bool holds(const Draft& draft, Change change, std::optional<IrGuard>& guard) const;
  [[nodiscard]] std::optional<IrGuard> guard_of(const Draft& draft) const;

  Session& session_;
  Draft start_;
  Place failing_;
  std::vector<Control> controls_;
  Blame blamed_;
  ReductionOptions options_;
  Clock::time_point began_ = Clock::now();
  std::optional<FailureSignature> signature_;
  std::string exact_message_;  ///< with no control, a wrong answer has to stay the very same
  std::optional<std::string> exact_output_;
  std::vector<Directive> limits_;
  TraceOptions trying_{Policy::trial()};
  std::optional<std::set<std::string>> used_outside_;
  std::optional<MemoryCheck> memory_;

  mutable std::mutex mutex_;
  Strings bests_;  ///< each in its turn
  std::optional<IrGuard> guard_;
  std::map<std::string, bool> verdicts_;
};

/// Takes out of IR what cannot change its meaning: debug information, hints, and all that nothing refers to.
void tidy_ir(Reduction& reduction);
/// Through llvm-reduce. If a function is named, the rest of the module is held fixed.
void reduce_ir(Reduction& reduction, const std::string& function);
/// A kernel, by deleting and simplifying parts of its text; or C and C++, by deleting statements and declarations.
void reduce_text(Reduction& reduction);

}  // namespace crossgate
