// Runs tools that are used over and over, such as llc, without paying for their start-up each time.
// preload/tool_server.c says how. What runs is always the tool itself, from a fresh state.
#pragma once

#include <mutex>
#include <set>

#include "toolchains/system/server.h"

namespace crossgate {

/// Threads may share one.
class ToolRunner {
 public:
  /// Starts every tool afresh.
  ToolRunner() = default;
  explicit ToolRunner(ServerPool& servers);

  /// As `run`. `argv[0]` is a path. A served run counts only if it succeeds and leaves `product`, if one is named;
  /// otherwise the tool is started afresh, as is one that cannot be served, such as a script or a static program.
  Finished run(const Command& command, const Limits& limits, const fs::path& product = {});

  /// The same, but a served run counts however it ends.
  Finished run_once(const Command& command, const Limits& limits);

 private:
  std::optional<Finished> run_served(const Command& command, const Limits& limits);

  ServerPool* servers_ = nullptr;
  Descriptor library_;
  std::mutex mutex_;
  std::set<std::string> unservable_;
};

}  // namespace crossgate
