// What happens to a finished report: the gate, the terminal, the files, and the exit code.
#pragma once

#include "harness/commands/commands.h"

namespace crossgate {

Report load_report(const std::string& file);
void save_reports(const Options& options, const Report& report);

class Publisher {
 public:
  /// Reads the baseline and tries the outputs now, so that a mistake in either does not cost a whole run.
  explicit Publisher(const Options& options);

  [[nodiscard]] bool writes_files() const;
  /// Finding them takes another run, so only blessing and the gate ask for those of a cell that passes.
  [[nodiscard]] NeedsFrames needs_frames() const;
  /// Nothing unless there is a baseline, or is to be one.
  [[nodiscard]] std::optional<RecordedNames> recorded_names() const;
  /// `cases` are the names of all that were found, in any shard.
  ExitCode publish(Report& report, const std::set<std::string>& cases, const NameRoots& roots) const;

 private:
  const Options& options_;
  std::optional<Report> baseline_;
};

}  // namespace crossgate
