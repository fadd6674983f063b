// A process that waits for this one to die without having cleaned up, as after SIGKILL, and then does that for it.
#pragma once

#include <sys/types.h>

#include "toolchains/system/files.h"

namespace crossgate {

class Watchdog {
 public:
  /// It will end every session that is being watched, and every process that left its session but still has `scratch`
  /// for its TMPDIR. Then it will remove that directory. Make it before any thread.
  explicit Watchdog(const fs::path& scratch);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  /// One thread at a time may call these.
  static void watch(pid_t session);
  static void forget(pid_t session);

 private:
  Descriptor lifeline_;
  pid_t id_ = 0;
};

}  // namespace crossgate
