#include "toolchains/system/path_watch.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <bit>
#include <climits>
#include <csignal>
#include <cstring>
#include <future>
#include <utility>

namespace crossgate {
namespace {

constexpr int kNone = -1;
/// Newer than some of the headers that we build with, and the same on every architecture that we run on.
constexpr long kOpenat2 = 437, kFaccessat2 = 439, kFchmodat2 = 452;

/// One path of one system call. The three after the use are positions among its arguments.
struct PathArgument {
  long call;
  PathUse use;
  int folder;  ///< a descriptor, from which the path counts
  int path;
  int open_flags = kNone;
};

// The C library has the names `read` and `write`.
constexpr PathUse kLook = PathUse::look, kList = PathUse::list, kRead = PathUse::read, kWrite = PathUse::write,
                  kOverwrite = PathUse::overwrite, kMove = PathUse::move;

// clang-format off
constexpr auto kPathArguments = std::to_array<PathArgument>({
    {SYS_openat, kRead, 0, 1, 2},        {kOpenat2, kRead, 0, 1},
    {SYS_execve, kRead, kNone, 0},       {SYS_execveat, kRead, 0, 1},
    {SYS_getdents64, kList, 0, kNone},
    {SYS_newfstatat, kLook, 0, 1},       {SYS_statx, kLook, 0, 1},           {SYS_statfs, kLook, kNone, 0},
    {SYS_faccessat, kLook, 0, 1},        {kFaccessat2, kLook, 0, 1},         {SYS_readlinkat, kLook, 0, 1},
    {SYS_chdir, kLook, kNone, 0},        {SYS_getxattr, kLook, kNone, 0},    {SYS_lgetxattr, kLook, kNone, 0},
    {SYS_listxattr, kLook, kNone, 0},    {SYS_llistxattr, kLook, kNone, 0},  {SYS_inotify_add_watch, kLook, kNone, 1},
    {SYS_truncate, kWrite, kNone, 0},    {SYS_fchmodat, kWrite, 0, 1},       {kFchmodat2, kWrite, 0, 1},
    {SYS_fchownat, kWrite, 0, 1},        {SYS_utimensat, kWrite, 0, 1},      {SYS_setxattr, kWrite, kNone, 0},
    {SYS_mkdirat, kOverwrite, 0, 1},     {SYS_mknodat, kOverwrite, 0, 1},
    {SYS_unlinkat, kOverwrite, 0, 1},    {SYS_symlinkat, kOverwrite, 1, 2},
    {SYS_linkat, kWrite, 0, 1},          {SYS_linkat, kOverwrite, 2, 3},
    {SYS_renameat2, kMove, 0, 1},        {SYS_renameat2, kMove, 2, 3},
#ifdef SYS_renameat
    {SYS_renameat, kMove, 0, 1},         {SYS_renameat, kOverwrite, 2, 3},
#endif
#ifdef SYS_open
    {SYS_open, kRead, kNone, 0, 1},      {SYS_creat, kOverwrite, kNone, 0},  {SYS_getdents, kList, 0, kNone},
    {SYS_stat, kLook, kNone, 0},         {SYS_lstat, kLook, kNone, 0},
    {SYS_access, kLook, kNone, 0},       {SYS_readlink, kLook, kNone, 0},
    {SYS_chmod, kWrite, kNone, 0},       {SYS_chown, kWrite, kNone, 0},      {SYS_lchown, kWrite, kNone, 0},
    {SYS_utime, kWrite, kNone, 0},       {SYS_utimes, kWrite, kNone, 0},     {SYS_futimesat, kWrite, 0, 1},
    {SYS_mkdir, kOverwrite, kNone, 0},   {SYS_mknod, kOverwrite, kNone, 0},  {SYS_symlink, kOverwrite, kNone, 1},
    {SYS_unlink, kOverwrite, kNone, 0},  {SYS_rmdir, kOverwrite, kNone, 0},
    {SYS_link, kWrite, kNone, 0},        {SYS_link, kOverwrite, kNone, 1},
    {SYS_rename, kMove, kNone, 0},       {SYS_rename, kOverwrite, kNone, 1},
#endif
});
// clang-format on

/// For the calling thread, and all that it starts. Gives the descriptor through which the calls are held.
Descriptor install_filter() {
  std::vector<sock_filter> program{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
  for (std::uint8_t left = kPathArguments.size(); const PathArgument& argument : kPathArguments)
    program.push_back(BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, static_cast<std::uint32_t>(argument.call), left--, 0));
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
  program.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_USER_NOTIF));
  const sock_fprog filter{static_cast<std::uint16_t>(program.size()), program.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  return Descriptor(
      static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                               SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter)));
}

/// Empty for a wild pointer, and nothing if we may not read that process.
std::optional<std::string> text_at(pid_t process, std::uintptr_t address) {
  std::array<char, PATH_MAX + 1> text{};
  // It may end just before a page that is not there.
  const std::size_t first = PATH_MAX - (address % PATH_MAX);
  const iovec ours{text.data(), PATH_MAX};
  const std::array<iovec, 2> theirs{
      {{std::bit_cast<void*>(address), first}, {std::bit_cast<void*>(address + first), PATH_MAX - first}}};
  if (process_vm_readv(process, &ours, 1, theirs.data(), theirs.size(), 0) < 0 && errno != EFAULT && errno != ESRCH)
    return std::nullopt;
  return text.data();
}

/// Empty if it names none.
std::optional<fs::path> path_in(const seccomp_notif& call, const PathArgument& argument) {
  const auto& values = call.data.args;
  const auto text = argument.path == kNone ? "." : text_at(static_cast<pid_t>(call.pid), values[argument.path]);
  if (!text || text->empty() || text->starts_with('/')) return text;
  const int folder = argument.folder == kNone ? AT_FDCWD : static_cast<int>(values[argument.folder]);
  std::error_code closed;
  const fs::path start = fs::read_symlink(
      folder == AT_FDCWD ? fmt::format("/proc/{}/cwd", call.pid) : fmt::format("/proc/{}/fd/{}", call.pid, folder),
      closed);
  return closed ? fs::path() : start / *text;
}

PathUse use_in(const seccomp_notif& call, const PathArgument& argument) {
  if (argument.open_flags == kNone) return argument.use;
  const auto flags = call.data.args[argument.open_flags];
  if ((flags & O_TRUNC) != 0) return kOverwrite;
  return (flags & (O_WRONLY | O_RDWR | O_CREAT)) != 0 ? kWrite : kRead;
}

}  // namespace

bool PathWatch::is_available() {
  static const bool is_allowed = std::async(std::launch::async, [] { return install_filter().get() >= 0; }).get();
  return is_allowed;
}

pid_t PathWatch::start(const std::function<pid_t()>& spawn) {
  std::promise<void> installed;
  std::packaged_task<pid_t()> spawning(spawn);
  std::future<void> is_installed = installed.get_future();
  std::future<pid_t> child = spawning.get_future();
  parent_ = std::thread([this, installed = std::move(installed), spawning = std::move(spawning)]() mutable {
    parent_id_ = gettid();
    listener_ = install_filter();
    installed.set_value();
    spawning();
    may_end_.acquire();
    // This call is what wakes the server.
    is_ending_ = true;
    syscall(SYS_chdir, "");
  });
  is_installed.wait();
  missed_a_call_ = listener_.get() < 0;
  if (!missed_a_call_) server_ = std::thread([this] { serve(); });
  return child.get();
}

void PathWatch::stop() {
  if (!parent_.joinable()) return;
  may_end_.release();
  if (server_.joinable()) server_.join();
  // Whatever is still held, or comes later, now fails.
  listener_ = Descriptor();
  parent_.join();
}

bool PathWatch::holds_a_call() const {
  pollfd waiting{listener_.get(), POLLIN, 0};
  return is_busy_ || (poll(&waiting, 1, 0) > 0 && (waiting.revents & POLLIN) != 0);
}

void PathWatch::serve() {
  // It does not poll first, since only the wait for a call learns of one that a signal has taken back.
  for (seccomp_notif call{};; call = {}, is_busy_ = false) {
    if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
      if (errno == ENOENT) disturbed_a_call_ = true;
      if (errno == ENOENT || errno == EINTR) continue;
      missed_a_call_ = true;
      return;
    }
    const bool is_ours = std::cmp_equal(call.pid, parent_id_);
    if (is_ours && is_ending_) return;
    is_busy_ = true;
    seccomp_notif_resp answer{.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    for (const PathArgument& argument : kPathArguments) {
      if (is_ours || argument.call != call.data.nr) continue;
      const std::optional<fs::path> path = path_in(call, argument);
      if (!path) missed_a_call_ = true;
      if (path && !path->empty() && !handler_(*path, use_in(call, argument))) answer = {.id = call.id, .error = -EROFS};
    }
    if (ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer) == 0) continue;
    (errno == ENOENT ? disturbed_a_call_ : missed_a_call_) = true;
    // Before Linux 5.5 a call cannot go on.
    answer = {.id = call.id, .error = -ENOSYS};
    ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_SEND, &answer);
  }
}

}  // namespace crossgate
