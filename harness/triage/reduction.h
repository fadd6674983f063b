// Shrinking a case while it keeps its failure, and while the cells that vouch for it keep passing.
#pragma once

#include <chrono>
#include <functional>

#include "harness/triage/draft.h"
#include "harness/triage/symptom.h"

namespace crossgate {

class Reduction {
 public:
  using Clock = std::chrono::steady_clock;

  /// Runs the case once more. Throws EnvironmentError if it does not fail that time.
  Reduction(Session& session, Draft draft, const Place& failing, std::vector<Place> controls);

  /// Shrinks until nothing more can go, or until the deadline.
  void run();

  /// Whether that text fails in the same way and passes on every control.
  bool holds(const std::string& text);
  void accept(const std::string& text);
  [[nodiscard]] bool has_time() const { return Clock::now() < deadline; }

  [[nodiscard]] const Draft& best() const { return best_; }
  /// The oldest among those of the cells, since each of them must read what its tools print.
  [[nodiscard]] const Llvm& oldest_llvm() const;
  [[nodiscard]] Session& session() const { return session_; }

  Clock::time_point deadline = Clock::time_point::max();
  /// Called after each try, with the number of tries so far and whether there is a new best.
  std::function<void(int, bool)> on_try = [](int, bool) {};

 private:
  Session& session_;
  Draft best_;
  Place failing_;
  std::vector<Place> controls_;
  std::optional<Symptom> symptom_;
  std::optional<Failure> exact_failure_;
  std::vector<Directive> limits_;
  std::set<std::string> refused_;
  int tries_ = 0;
};

/// Through llvm-reduce.
void reduce_ir(Reduction& reduction);
/// By deleting and simplifying parts of the text. The parser and the interpreter refuse whatever that breaks.
void reduce_kernel(Reduction& reduction);

}  // namespace crossgate
