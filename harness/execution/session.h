// What the cells of one command share, and what each thread has to itself.
#pragma once

#include "harness/cases/plan.h"
#include "harness/execution/toolkit.h"
#include "toolchains/llvm/read_ir.h"
#include "toolchains/system/scratch.h"

namespace crossgate {

class Session {
 public:
  explicit Session(const std::vector<fs::path>& target_files);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// Throws EnvironmentError, naming what to install.
  const GuestToolchain& toolchain(const Target& target);
  /// The kernel that --reference names.
  const Program& reference(const fs::path& file);
  /// Empty if `file` is.
  const ScheduleDatabase& schedules(const fs::path& file);
  /// A scratch file with this name and text. The same text gives the same path.
  const fs::path& store(const std::string& name, const std::string& text);
  [[nodiscard]] const fs::path& cache_directory() const { return cache_.directory(); }
  [[nodiscard]] const fs::path& scratch() const { return scratch_.path(); }

  const std::vector<Target> targets;
  Axes axes;
  /// C files compiled for this command alone, by target and path.
  Memo<std::string, fs::path> compiled_c;
  Memo<std::pair<const Target*, const Llvm*>, Support> trampoline_support;

 private:
  Scratch scratch_;

 public:
  ServerPool servers;
  ToolRunner tools{servers};

 private:
  Cache cache_;
  Memo<fs::path, Case> references_;
  Memo<fs::path, ScheduleDatabase> schedules_;
  Memo<fs::path, fs::path> stored_;
  Memo<const Target*, GuestToolchain> toolchains_;
};

/// One thread's warm processes.
class Lane {
 public:
  explicit Lane(Session& session) : session(session) {}

  /// The long-lived guest. Throws EnvironmentError, naming what to install.
  Server& guest(const Target& target, const std::string& cpu);
  [[nodiscard]] CaseLoader loader(const std::vector<Directive>& options) {
    return {session.targets, options, session.tools, session.scratch()};
  }

  Session& session;

 private:
  std::map<std::pair<const Target*, std::string>, Server> guests_;
};

}  // namespace crossgate
