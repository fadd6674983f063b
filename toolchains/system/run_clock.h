// The time that counts toward a limit: what a process tree ran or slept, and not what it waited for a processor. So a
// busy machine makes nothing time out.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace crossgate {

/// What all the processes of a session are doing at one moment.
struct SessionLoad {
  std::size_t resident_bytes = 0;
  std::chrono::nanoseconds processor_time{};  ///< so far, with that of the children which they have collected
  int runnable_threads = 0;
};

class RunClock {
 public:
  /// With as many processors as the machine has, whoever else is using them.
  explicit RunClock(int processors) : processors_(processors) {}

  /// `step` has passed since the last sample. It counts as sleep if nothing is runnable now, unless `is_held_by_us`.
  void advance(std::chrono::nanoseconds step, const SessionLoad& load, bool is_held_by_us) {
    passed_ += step;
    const std::chrono::nanoseconds ran = load.processor_time - processor_time_.value_or(load.processor_time);
    // A server has run before, so all that is known of the first step is how long it should have been.
    if (!processor_time_) step = std::min<std::chrono::nanoseconds>(step, kStep);
    if (!processor_time_ || (load.runnable_threads == 0 && !is_held_by_us)) counted_ += step;
    counted_ += std::max(ran, std::chrono::nanoseconds()) / std::clamp(load.runnable_threads, 1, processors_);
    processor_time_ = load.processor_time;
  }

  [[nodiscard]] std::chrono::nanoseconds counted() const { return std::min(counted_, passed_); }

  /// Between samples.
  static constexpr std::chrono::milliseconds kStep{50};

 private:
  int processors_;
  std::chrono::nanoseconds passed_{}, counted_{};
  std::optional<std::chrono::nanoseconds> processor_time_;
};

}  // namespace crossgate
