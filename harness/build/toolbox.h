// What all the cells of one command share for building: tools, the cache, and a scratch directory. It is thread-safe.
#pragma once

#include "harness/build/guest_toolchain.h"
#include "harness/cases/case.h"
#include "toolchains/frames/code_file.h"
#include "toolchains/system/scratch.h"

namespace crossgate {

class Toolbox {
 public:
  /// If `plain`, one that starts every tool afresh.
  ToolRunner& tools(bool plain) { return plain ? fresh_tools_ : served_tools_; }
  ServerPool& servers() { return servers_; }
  /// Throws EnvironmentError, naming what to install.
  const GuestToolchain& toolchain(const Target& target);
  /// A linked C or C++ file's object. Its functions report a misaligned stack, since each may be a callback of the code
  /// under test. Throws InputError or EnvironmentError.
  const fs::path& compile_c(const fs::path& file, const Target& target, const Strings& more_flags,
                            const Limits& limits);
  /// The first line that a front end prints for --version.
  const std::string& version_of(const std::string& program);
  /// The kernel that --reference names.
  const Program& reference(const fs::path& file);
  /// Empty if `file` is.
  const ScheduleDatabase& schedules(const fs::path& file);
  /// A file that a guest loaded from that path, other than an image.
  const CodeFile& code_file(const fs::path& path, const Target& target);
  /// A scratch file with this name and text. The same text gives the same path.
  const fs::path& store(const std::string& name, const std::string& text);
  /// Once there are many, removes the files from `store` that are not `needed`, and their objects. No cell may be
  /// running.
  void trim(const std::set<fs::path>& needed);
  [[nodiscard]] const fs::path& cache_directory() const { return cache_.directory(); }
  [[nodiscard]] const fs::path& scratch() const { return scratch_.path(); }

 private:
  Scratch scratch_;
  Cache cache_{Cache::usual_directory(), scratch_.path()};
  ServerPool servers_;
  ToolRunner served_tools_{servers_};
  ToolRunner fresh_tools_;
  Memo<const Target*, GuestToolchain> toolchains_;
  Memo<std::pair<fs::path, std::string>, fs::path> compiled_c_;
  Memo<fs::path, Case> references_;
  Memo<fs::path, ScheduleDatabase> schedules_;
  Memo<fs::path, fs::path> stored_;
  Memo<std::string, std::string> versions_;
  Memo<std::pair<fs::path, const Target*>, std::unique_ptr<CodeFile>> code_files_;
};

}  // namespace crossgate
