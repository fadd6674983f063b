// Keeps track of every process that we started, and of what those started in turn.
//
// Each child leads a session of its own, so its descendants can be found. One that leaves the session is adopted by
// us when its parent ends, and is ended as soon as no code under test is running that it might belong to.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <functional>
#include <optional>

#include "toolchains/system/run_clock.h"

namespace crossgate {

/// Runs `spawn`, which returns a new session leader, and records that process as ours.
pid_t start_session(const std::function<pid_t()>& spawn, bool under_test);

/// A file cannot be run while any process has it open for writing, as one would that started while we did.
void while_none_starts(const std::function<void()>& write_program);

struct SessionEnd {
  std::optional<int> wait_status;  ///< nothing if it could not be collected
  bool had_descendants = false;
};

/// Kills the leader and its process group, and reaps the leader. `thorough` also looks through the process table.
SessionEnd end_session(pid_t leader, bool thorough);
/// As it was at most a moment ago.
SessionLoad session_load(pid_t leader);

}  // namespace crossgate
