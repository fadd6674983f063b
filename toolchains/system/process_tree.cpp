#include "toolchains/system/process_tree.h"

#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <map>
#include <mutex>
#include <utility>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

struct Entry {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t session = 0;
  bool zombie = false;
  std::size_t resident_pages = 0;
};

std::mutex mutex;
std::map<pid_t, bool> leaders;  // to whether it is code under test

std::vector<Entry> process_table() {
  std::vector<Entry> table;
  std::error_code error;
  for (const auto& directory : fs::directory_iterator("/proc", error)) {
    const auto id = parse_number<pid_t>(directory.path().filename().string());
    std::string line;
    if (!id || !std::getline(std::ifstream(directory.path() / "stat"), line, '\0')) continue;
    // proc(5). The name in parentheses may hold anything, so the fields are counted from its end.
    const Strings fields = split(std::string_view(line).substr(line.rfind(')') + 1), " ");
    if (fields.size() < 22) continue;
    table.push_back({*id, parse_number<pid_t>(fields[1]).value_or(0), parse_number<pid_t>(fields[3]).value_or(0),
                     fields[0] == "Z", parse_number<std::size_t>(fields[21]).value_or(0)});
  }
  return table;
}

/// Ends our adopted children. Each one that ends hands us its own, so this repeats until none is left.
bool end_orphans(pid_t ended_session) {
  const bool testing = std::ranges::any_of(leaders, [](const auto& leader) { return leader.second; });
  bool any_alive = false;
  for (bool again = true; again;) {
    again = false;
    for (const Entry& entry : process_table()) {
      if (entry.parent != getpid() || leaders.contains(entry.id) || entry.session == getsid(0)) continue;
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
  const pid_t leader = spawn();
  leaders[leader] = under_test;
  return leader;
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
  waitpid(leader, &end.wait_status, 0);
  leaders.erase(leader);
  return end;
}

std::size_t session_memory(pid_t leader) {
  std::size_t pages = 0;
  for (const Entry& entry : process_table()) pages += entry.session == leader ? entry.resident_pages : 0;
  return pages * getpagesize();
}

}  // namespace crossgate
