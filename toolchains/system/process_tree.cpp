#include "toolchains/system/process_tree.h"

#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <map>
#include <mutex>
#include <utility>

#include "toolchains/system/process_table.h"
#include "toolchains/system/watchdog.h"

namespace crossgate {
namespace {

/// However many threads are watching their children, /proc is read no more often than this.
constexpr std::chrono::milliseconds kSampling{40};

std::mutex mutex;
std::map<pid_t, bool> leaders;  // to whether it is code under test

/// Ends our adopted children. Each one that ends hands us its own, so this repeats until none is left.
bool end_orphans(pid_t ended_session) {
  const bool testing = std::ranges::any_of(leaders, [](const auto& leader) { return leader.second; });
  bool any_alive = false;
  for (bool again = true; again;) {
    again = false;
    for (const ProcessEntry& entry : child_processes()) {
      if (leaders.contains(entry.id) || entry.session == getsid(0)) continue;
      if (!entry.zombie && entry.session != ended_session && (testing || leaders.contains(entry.session))) continue;
      any_alive |= !entry.zombie && entry.session == ended_session;
      kill(entry.id, SIGKILL);
      waitpid(entry.id, nullptr, 0);
      again = true;
    }
  }
  return any_alive;
}

}  // namespace

pid_t start_session(const std::function<pid_t()>& spawn, bool under_test) {
  const std::scoped_lock lock(mutex);
  // Children inherit these. A fixed address layout keeps stack figures and crashes the same from run to run.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  personality(personality(0xffffffff) | ADDR_NO_RANDOMIZE);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // If our parent had this ignored, the kernel would throw our children's statuses away.
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t leader = spawn();
  Watchdog::watch(leader);
  leaders[leader] = under_test;
  return leader;
}

void while_none_starts(const std::function<void()>& write_program) {
  const std::scoped_lock lock(mutex);
  write_program();
}

SessionEnd end_session(pid_t leader, bool thorough) {
  SessionEnd end;
  kill(leader, SIGKILL);
  siginfo_t ignored{};
  waitid(P_PID, leader, &ignored, WEXITED | WNOWAIT);
  // The leader is not reaped yet, so its id cannot have passed to another process.
  const std::scoped_lock lock(mutex);
  const bool under_test = std::exchange(leaders[leader], false);
  if (thorough || under_test) end.had_descendants = end_orphans(leader);
  kill(-leader, SIGKILL);
  Watchdog::forget(leader);
  if (int status = 0; waitpid(leader, &status, 0) == leader) end.wait_status = status;
  leaders.erase(leader);
  return end;
}

SessionLoad session_load(pid_t leader) {
  static std::mutex sampling;
  static std::vector<ProcessEntry> table;
  static std::chrono::steady_clock::time_point sampled;
  std::vector<ProcessEntry> members;
  {
    const std::scoped_lock lock(sampling);
    if (std::chrono::steady_clock::now() - sampled > kSampling) {
      table = process_table();
      sampled = std::chrono::steady_clock::now();
    }
    std::ranges::copy_if(table, std::back_inserter(members),
                         [&](const ProcessEntry& entry) { return entry.session == leader; });
  }
  SessionLoad load;
  for (const ProcessEntry& entry : members) {
    load.resident_bytes += entry.resident_pages * getpagesize();
    load.processor_time +=
        std::chrono::nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK) * entry.processor_ticks;
    load.runnable_threads += runnable_threads(entry);
  }
  return load;
}

}  // namespace crossgate
