// Sorts a campaign's failures by cause.
//
// A failing sample is shrunk first. What it then cannot fail without is its shape. It has the same cause as an earlier
// one if one's shape is within the other's, and that one's case fails at the same site. Crashes with the same words and
// frames need only share a part of their shapes.
#pragma once

#include <deque>

#include "harness/triage/cause.h"

namespace crossgate {

class Sorter {
 public:
  using Clock = std::chrono::steady_clock;

  Sorter(Session& session, std::vector<Place> places, int threads)
      : session_(session), places_(std::move(places)), threads_(threads) {}

  /// Gives each a cause. The result does not depend on the threads.
  void sort(std::vector<FailingSample> failing_samples);
  /// The cause that a sample with those traits would only run into again there; null if there is none.
  [[nodiscard]] const Cause* cause_ahead(const Traits& traits, const Site& site) const;

  /// Past this, what is found is no longer reduced.
  Clock::time_point deadline = Clock::time_point::max();

  std::deque<Cause> causes;
  std::set<std::string> unsorted;  ///< programs that failed, when there was no time left to find out why
  std::int64_t unrepeated = 0;     ///< failures that did not come back when the sample was run alone and in full

 private:
  struct Candidate;

  [[nodiscard]] std::vector<Candidate> candidates_from(const FailingSample& failing) const;
  [[nodiscard]] std::optional<std::size_t> cause_fitting(const Candidate& candidate) const;
  [[nodiscard]] std::optional<std::size_t> cause_like(const Candidate& candidate) const;
  void reduce(Candidate& candidate) const;
  /// Runs its case in full. Failures on other targets that are not the same fault go to `others`.
  void confirm(Cause& cause, std::vector<FailingSample>& others) const;
  void credit(std::size_t cause, const Candidate& candidate);
  std::vector<FailingSample> sort_wave(std::vector<Candidate> wave);
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;

  Session& session_;
  std::vector<Place> places_;
  int threads_;
};

}  // namespace crossgate
