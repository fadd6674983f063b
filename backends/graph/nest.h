// The loops that a schedule comes to, and what each block computes in them.
#pragma once

#include "backends/graph/index.h"
#include "backends/graph/schedule.h"

namespace crossgate {

struct Loop {
  enum class Kind : std::uint8_t { serial, vector, unrolled, parallel };
  std::string name;
  std::int64_t extent = 1;
  bool reduces = false;
  Kind kind = Kind::serial;
  std::string variable;  ///< unique in the task
};

/// An iteration runs only if `index` is below `bound`. This is how tails are handled.
struct Guard {
  Index index;
  std::int64_t bound = 0;
};

struct Nest {
  std::vector<Loop> around;  ///< the loops of other blocks that it is computed in
  std::vector<Loop> loops;
  std::vector<Guard> guards;
  /// For each axis of the block: its place in the whole tensor, and in the part that is computed here.
  std::vector<Index> whole;
  std::vector<Index> local;
  /// The extents of that part, and for each whether it is a tile that moves with the loops around.
  std::vector<std::int64_t> extents;
  std::vector<bool> tiled;
};

struct Nests {
  std::vector<Nest> stages;
  Strings buffer_names;  ///< unique in the task
};

/// Throws IllegalStep.
Nests plan_nests(const Schedule& schedule, const Faults& faults);
std::string write_nests(const Schedule& schedule, const Nests& nests, const Faults& faults);

Index index_of(const Subscript& subscript, const Nest& nest);
std::set<std::string> variables_of(const std::vector<Loop>& loops);

}  // namespace crossgate
