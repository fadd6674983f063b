// The sequence of stages that takes one cell from its case to its result.
#pragma once

#include "harness/build/adapt.h"
#include "harness/build/link.h"
#include "harness/cell/session.h"
#include "harness/checks/checks.h"
#include "reports/compare.h"

namespace crossgate {

/// Work that the cells of one case share.
struct CaseMemo {
  FrontEndRuns front_end_runs;
  References references;
  /// By its place, its setting, and whether that is the place of the cell that asks.
  Memo<std::tuple<Place, std::string, bool>, Witness> witnesses;
  IrReadings readings;
};

enum class CellStage : std::uint8_t { produce, compile, gather, link, run, check };

/// What each stage gave. Those after one that failed gave nothing. Its files last as long as it does.
struct Trace {
  std::shared_ptr<CaseMemo> memo;
  std::unique_ptr<const BuildContext> context;
  std::optional<Module> module;
  std::optional<Objects> objects;
  std::optional<Facts> facts;
  std::optional<Invocation> invocation;
  Strings link_command;  ///< by gcc, even if it failed
  std::optional<Image> image;
  Strings emulator;  ///< the command that runs it; empty if it runs natively
  std::optional<Observations> observations;
  bool took_shortcut = false;  ///< the image is from `link_quickly`
  std::map<CellStage, std::chrono::steady_clock::duration> spent;
  CellResult result;
};

struct TraceOptions {
  std::shared_ptr<CaseMemo> memo;  ///< null for one of its own
  CodegenOverrides codegen;
  bool keeps_output = false;  ///< whole, in the result
  NeedsFrames needs_frames;   ///< may be null
  bool explains = true;       ///< else the verdict is the same, but a failure may lack its cause and frames
  /// If set, opt and llc get only this long, and a failure that a shortcut shows is taken as it is.
  std::optional<std::chrono::milliseconds> rough_time_limit;
  bool is_witness = false;          ///< for another cell, so it has none of its own
  bool only_a_pass_counts = false;  ///< so what the shortcut does not pass is an error, and is not run again
  std::chrono::milliseconds time_limit = std::chrono::milliseconds::max();  ///< for each run, if less than the case's
};

/// Builds, runs and judges a cell. Throws InputError or EnvironmentError where there can be no verdict.
Trace trace_cell(const Cell& cell, Session& session, const TraceOptions& options = {});
/// The first stage alone, even for a cell that its case skips. If that fails, the result holds the failure.
Trace trace_module(const Cell& cell, Session& session);

/// As `trace_cell`, but whatever goes wrong becomes part of the result; only Interrupted is thrown.
/// If `artifacts` is not empty, a cell that goes wrong leaves its files in a directory under it.
CellResult run_cell(const Cell& cell, Session& session, const TraceOptions& options = {},
                    const fs::path& artifacts = {});

}  // namespace crossgate
