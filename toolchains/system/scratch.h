// The temporary directory of one command.
#pragma once

#include "toolchains/system/files.h"
#include "toolchains/system/watchdog.h"

namespace crossgate {

/// While it lasts it is the TMPDIR of every process that we start, since a tool that is killed cannot remove its own
/// files. Those processes and the directory go when this program does, however it ends.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const fs::path& path() const { return directory_.path(); }

 private:
  TemporaryDirectory directory_;
  Watchdog watchdog_{directory_.path()};
  std::optional<std::string> outer_tmpdir_;
};

}  // namespace crossgate
