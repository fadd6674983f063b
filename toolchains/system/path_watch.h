// Sees each path that a process tree gives the kernel, before the kernel does. An emulator's guest is seen too, since
// its system calls become the emulator's. It takes no privilege: a seccomp filter holds each such call until we let it
// go on.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <functional>
#include <semaphore>
#include <thread>

#include "toolchains/system/files.h"

namespace crossgate {

enum class PathUse : std::uint8_t {
  look,       ///< at what it is, as stat does
  list,       ///< a folder's entries
  read,       ///< or run
  write,      ///< with its contents kept
  overwrite,  ///< or remove
  move,       ///< with all that is below it
};

class PathWatch {
 public:
  /// Is called on a thread of the watch's own, with an absolute path that may hold links and dots. It throws nothing,
  /// and returns whether the call may go on.
  using Handler = std::function<bool(const fs::path&, PathUse)>;

  explicit PathWatch(Handler handler) : handler_(std::move(handler)) {}
  PathWatch(const PathWatch&) = delete;
  PathWatch& operator=(const PathWatch&) = delete;
  ~PathWatch() { stop(); }

  /// Some containers and old kernels allow none.
  static bool is_available();
  /// Calls `spawn`, once, so that the process which it starts is watched.
  pid_t start(const std::function<pid_t()>& spawn);
  /// For when the processes have ended. The handler is not called again.
  void stop();

  /// Whether a process is waiting for us.
  [[nodiscard]] bool holds_a_call() const;
  /// The kernel refused the watch, or a path could not be read.
  [[nodiscard]] bool missed_a_call() const { return missed_a_call_; }
  /// A signal arrived while a call was held, which may then have failed with EINTR.
  [[nodiscard]] bool disturbed_a_call() const { return disturbed_a_call_; }

 private:
  void serve();

  Handler handler_;
  Descriptor listener_;
  std::thread parent_;  ///< the one thread of ours that has the filter
  std::thread server_;
  pid_t parent_id_ = 0;
  std::binary_semaphore may_end_{0};
  std::atomic<bool> is_ending_ = false, is_busy_ = false, missed_a_call_ = false, disturbed_a_call_ = false;
};

}  // namespace crossgate
