// One cell, from its case to its result. stages.h has the sequence.
#pragma once

#include "harness/cell/session.h"
#include "harness/cell/setup.h"
#include "harness/checks/checks.h"
#include "reports/compare.h"

namespace crossgate {

/// Work that the cells of one case share.
struct CaseMemo {
  SharedWork building;
  References references;
  /// By its place, its setting, whether that is the place of the cell that asks, and whether it took no shortcut.
  Memo<std::tuple<Place, std::string, bool, bool>, Witness> witnesses;
};

enum class CellStage : std::uint8_t { produce, compile, gather, link, run, check };

/// What each stage gave. Those after one that failed gave nothing. Its files last as long as it does.
struct Trace {
  std::shared_ptr<CaseMemo> memo;
  std::unique_ptr<const CellSetup> setup;
  Expectation expectation;
  std::optional<Module> module;
  std::optional<Objects> objects;
  std::optional<Facts> facts;
  std::optional<Invocation> invocation;
  Strings link_command;  ///< by gcc, even if it failed
  std::optional<Image> image;
  Strings runner;  ///< the command that runs it; empty if it runs natively
  std::optional<Observations> observations;
  std::vector<Outcome> outcomes;
  std::vector<std::size_t> steps_done;  ///< in place of those two, for a program of samples
  bool took_shortcut = false;           ///< the image is from `link_quickly`
  std::map<CellStage, std::chrono::steady_clock::duration> spent;
  CellResult result;
};

struct TraceOptions {
  Policy policy;
  std::shared_ptr<CaseMemo> memo;  ///< null for one of its own
  CodegenOverrides codegen;
  bool keeps_output = false;  ///< whole, in the result
  NeedsFrames needs_frames;   ///< may be null
  bool is_witness = false;    ///< for another cell, so it has none of its own
  std::size_t samples = 0;    ///< if it is a program of generated samples, which judges itself
};

/// Builds, runs and judges a cell. Throws InputError or EnvironmentError where a stage cannot be done.
Trace trace_cell(const Cell& cell, Session& session, const TraceOptions& options = {});
/// The first stage alone, even for a cell that its case skips. If that fails, the result holds the failure.
Trace trace_module(const Cell& cell, Session& session);

/// As `trace_cell`, but whatever goes wrong becomes part of the result; only Interrupted is thrown.
/// If `artifacts` is not empty, a cell that goes wrong leaves its files in a directory under it.
CellResult run_cell(const Cell& cell, Session& session, const TraceOptions& options = {},
                    const fs::path& artifacts = {});

}  // namespace crossgate
