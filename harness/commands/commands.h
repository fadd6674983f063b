// The commands, and the options that they are given.
#pragma once

#include "harness/cases/suite.h"
#include "harness/cell/scheduler.h"

namespace crossgate {

enum ExitCode : std::uint8_t {
  kAsExpected = 0,
  kCheckFailed = 1,
  kBadInput = 2,
  kCouldNotTell = 3,
};

constexpr double kUsualStackTolerance = 10;

struct Options {
  Strings paths;
  std::vector<Directive> directives;
  std::vector<fs::path> target_files;
  int threads = 1;
  std::string json;
  std::string junit;
  std::string markdown;
  std::string html;
  std::string baseline;
  bool bless = false;
  bool bless_output = false;
  bool whole_baseline = false;
  double stack_tolerance = kUsualStackTolerance;
  std::optional<double> size_tolerance;
  bool is_full = false;
  Strings filters;
  std::string failed;
  std::string shard;
  std::string out;
  std::string form = "ir";
  std::string output;
  Strings generators;
  Strings known;
  bool ignores_bundled = false;
  std::string keep;
  std::uint64_t seed = 1;
  std::int64_t count = 0;
  int seconds = 0;
  bool reduces = false;
  bool faults = false;
  bool files = false;

  /// The options alone, as settings.
  [[nodiscard]] Settings settings() const;
};

ExitCode run_command(const Options& options);
ExitCode diff_command(const Options& options);
ExitCode merge_command(const Options& options);
ExitCode repro_command(const Options& options);
ExitCode reduce_command(const Options& options);
ExitCode blame_command(const Options& options);
ExitCode fuzz_command(const Options& options);
ExitCode list_command(const Options& options);
ExitCode doctor_command(const Options& options);
ExitCode emit_command(const Options& options);
ExitCode scan_command(const Options& options);
ExitCode selftest_command(const Options& options);
ExitCode support_command(const Options& options);

/// Reads the command line and runs what it names. Throws InputError for bad usage.
ExitCode dispatch(int argc, const char* const* argv);

/// From "I/N". Throws InputError.
Shard parse_shard(const std::string& text);

/// `run_cells`, with a progress line.
Report run_with_progress(Session& session, const std::vector<Cell>& cells, RunOptions options);

/// The cases that the options name, and their cells.
struct Selection {
  Selection(Session& session, const Options& options, const std::optional<RecordedNames>& recorded = {});
  std::vector<Case> cases;
  std::vector<Cell> cells;
  Scope scope;
  Strings notes;  ///< on what was left out
  NameRoots roots;
};

}  // namespace crossgate
