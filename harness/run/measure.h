// Runs an image as often as it takes to see what the checks need: at the case's own count, at the others that decide
// whether its stack grows, and once more wherever its frames are wanted.
#pragma once

#include "harness/run/executor.h"
#include "harness/run/frames.h"

namespace crossgate {

/// Null where there is no model.
using ReferenceAt = std::function<const Reference*(std::int64_t n)>;

struct Measuring {
  Invocation invocation;
  const Expectation& expectation;
  ReferenceAt reference_at;
  LookFurther further = LookFurther::if_there_is_reason;
  /// Whether to find the frames at a peak of that depth, though nothing is wrong with it.
  std::function<bool(std::int64_t)> wants_frames;
  bool explains = true;  ///< else frames are found only where a verdict depends on them
  /// It will be run again if it goes wrong, so nothing more is asked of a run that does.
  bool is_shortcut = false;
  /// The shortcut's. If the first run gives the same depth, what was learnt of the stack is kept.
  const Observations* earlier = nullptr;
};

class Measurement {
 public:
  /// Runs it at the case's own count, and follows its unwind tables.
  Measurement(Executor& executor, const Bundle& bundle, FrameReader& frames, const Measuring& measuring);

  /// Finds out whether the stack grows, and the frames that are wanted. If the reader then wants a debug build, give it
  /// one and call this again; no run is made twice.
  void study_stack();
  Observations take();

 private:
  struct Sample {
    std::optional<guest::report> report;  ///< nothing if the run says nothing about the loop
    bool was_cut_short = false;
  };

  /// A count above the case's own may be invalid, so it gets a stack that is not too small.
  [[nodiscard]] Invocation invocation_at(std::int64_t n) const;
  Observation run_at(std::int64_t n, bool only_looks = false);
  void note_peak();
  /// Whether the two ends of the growth that a shortcut saw are just as deep here.
  bool rises_as(const Observations& earlier);
  std::optional<std::int64_t> depth_at(std::int64_t n, int which, bool is_rising);
  Sample sample_at(std::int64_t n, bool is_rising);
  StackGrowth measure_threads(int which);
  void explain(StackGrowth& growth, int which);
  CallChain chain_at_fault(const Observation& seen, std::int64_t depth);
  /// When the stack first gets that deep.
  CallChain chain_at(std::int64_t n, int which, std::int64_t depth, bool is_peak = true);
  void check_unwinding(const Observations* earlier);

  Executor& executor_;
  const Bundle& bundle_;
  FrameReader& frames_;
  const Measuring& asked_;
  const Expectation& expectation_;
  Observations all_;
  bool faulted_ = false, is_worth_study_ = false, seeks_growth_ = false;
  std::map<std::int64_t, Sample> counts_;
  /// The runs that were stopped at a depth, by the count, the threads and that depth.
  std::map<std::tuple<std::int64_t, int, std::int64_t>, Observation> trips_;
  std::array<guest::job_stack, 2> painted_{};
};

}  // namespace crossgate
