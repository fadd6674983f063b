// A task with the steps that have been applied to it.
//
// Steps on loops are only recorded. They are played back once the region that each block must compute is known, which
// depends on where its consumer puts it. Every step is followed by such a playback, and refused if that fails.
#pragma once

#include "backends/faults.h"
#include "backends/graph/step.h"
#include "backends/graph/task.h"

namespace crossgate {

struct Stage {
  Block block;
  std::vector<Step> steps;
  /// The loop in which it is computed; empty for the task's top level.
  std::string host_block;
  std::string host_loop;
};

class Schedule {
 public:
  explicit Schedule(const Task& task);

  /// Throws IllegalStep, and then changes nothing.
  void apply(const Step& step);
  /// The task as a function in the kernel language.
  [[nodiscard]] std::string write(const Faults& faults = {}) const;
  /// The loops of a block, outermost first.
  [[nodiscard]] Strings loops_of(std::size_t stage) const;

  std::string name;
  Prim prim;
  std::vector<Buffer> buffers;
  std::vector<Stage> stages;

 private:
  std::size_t find(const std::string& block) const;
  void record(const Step& step);
  int add_cache(const Step& step, int like);
};

}  // namespace crossgate
