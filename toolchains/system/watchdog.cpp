#include "toolchains/system/watchdog.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "toolchains/system/errors.h"
#include "toolchains/system/process_table.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxSessions = 4096;

/// In memory that the watchdog shares. A free slot holds 0.
std::span<pid_t> watched_sessions() {
  static void* const memory =
      mmap(nullptr, kMaxSessions * sizeof(pid_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  return {static_cast<pid_t*>(memory), memory != MAP_FAILED ? kMaxSessions : 0};
}

void replace_session(pid_t from, pid_t to) {
  const std::span<pid_t> sessions = watched_sessions();
  if (const auto slot = std::ranges::find(sessions, from); slot != sessions.end()) *slot = to;
}

void clean_up(const fs::path& scratch) {
  const std::string mark = "TMPDIR=" + scratch.string() + '\0';
  // One may have forked since the table was read.
  for (bool again = true; again;) {
    again = false;
    for (const ProcessEntry& entry : process_table()) {
      const bool is_ours = (entry.session != 0 && has(watched_sessions(), entry.session)) ||
                           contains(process_file(entry.id, "environ"), mark);
      again |= is_ours && !entry.zombie && kill(entry.id, SIGKILL) == 0;
    }
  }
  std::error_code ignored;
  fs::remove_all(scratch, ignored);
}

[[noreturn]] void keep_watch(int lifeline, const fs::path& scratch) {
  // It must outlive whatever is sent to our process group or our name, and keep no reader of our output waiting.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setpgid(0, 0);
  prctl(PR_SET_NAME, "watchdog");
  dup2(lifeline, STDIN_FILENO);
  closefrom(STDIN_FILENO + 1);
  if (char byte = 0; read(STDIN_FILENO, &byte, 1) == 0) clean_up(scratch);
  _exit(0);
}

}  // namespace

Watchdog::Watchdog(const fs::path& scratch) {
  watched_sessions();
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw EnvironmentError("cannot make a pipe: " + last_error());
  const Descriptor theirs(ends[0]);
  lifeline_ = Descriptor(ends[1]);
  id_ = fork();
  if (id_ < 0) throw EnvironmentError("cannot start a process: " + last_error());
  if (id_ == 0) keep_watch(theirs.get(), scratch);
}

Watchdog::~Watchdog() {
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Watchdog::watch(pid_t session) { replace_session(0, session); }
void Watchdog::forget(pid_t session) { replace_session(session, 0); }

}  // namespace crossgate
