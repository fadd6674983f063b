// A graph of tensor operators, cut into tasks. It becomes a program in the kernel language: a function for each task,
// and a kernel that calls them.
#pragma once

#include "backends/graph/database.h"
#include "backends/graph/schedule.h"
#include "backends/language/program.h"

namespace crossgate {

struct Graph {
  std::string file;
  std::vector<Task> tasks;
  ScheduleDatabase schedules;  ///< those written beside it
  std::string callees;         ///< their declarations
  std::string kernel;

  /// The schedule written for this task and target, or else the best in `stored`, or else none.
  [[nodiscard]] const ScheduleRecord* choose(const Task& task, const Target& target,
                                             const ScheduleDatabase& stored) const;
  /// With no schedule. This is what the graph means.
  [[nodiscard]] Program plain() const;
  /// Throws InputError if a stored schedule has an illegal step.
  [[nodiscard]] Program scheduled(const Target& target, const ScheduleDatabase& stored, const Faults& faults) const;
  /// Each task, its schedule, and its loops before and after.
  [[nodiscard]] std::string describe(const Target& target, const ScheduleDatabase& stored) const;
};

/// Whether a kernel file holds a graph rather than kernels.
bool is_graph(const Source& source);
/// Throws InputError with a caret, for an illegal step too.
Graph parse_graph(const Source& source);

}  // namespace crossgate
