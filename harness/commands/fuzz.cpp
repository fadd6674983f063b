#include <fmt/core.h>

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/triage/campaign.h"
#include "reports/terminal.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// Programs run in batches of about this many cells, and are then recorded in order, so the findings do not depend on
/// the threads.
constexpr std::int64_t kBatchCells = 432;
constexpr std::int64_t kUsualCount = 100;

std::vector<Place> matrix(Session& session, const Settings& settings) {
  // A missing tool should be named once, not for every program.
  for (const Target* target : session.catalogue.targets(settings.axes[kTargetAxis])) {
    session.toolbox.toolchain(*target);
    find_runner(*target, settings.codegen.cpu);
  }
  return session.catalogue.places(settings.axes);
}

class Fuzzer {
 public:
  explicit Fuzzer(const Options& options)
      : options_(options),
        generators_(options.generators.empty() ? generator_names() : options.generators),
        session_(options.target_files),
        campaign_(matrix(session_, options.settings()), options.directives) {}

  void run() {
    const bool is_timed = options_.seconds > 0;
    if (is_timed) campaign_.deadline = std::chrono::steady_clock::now() + std::chrono::seconds(options_.seconds);
    const auto has_time = [&] { return std::chrono::steady_clock::now() < campaign_.deadline; };
    const std::int64_t count = options_.count > 0 ? options_.count : (is_timed ? INT64_MAX : kUsualCount);
    const auto batch = std::max<std::int64_t>(2 * options_.threads, kBatchCells / std::ssize(campaign_.places()));
    const ProgressLine progress;
    for (std::int64_t first = 0; first < count && has_time(); first += batch) {
      std::vector<std::optional<Campaign::Trial>> trials(std::min(batch, count - first));
      const auto attempt = [&](std::size_t i) {
        const std::size_t index = first + i;
        if (has_time())
          trials[i] = campaign_.attempt(
              generate(generators_[index % generators_.size()], options_.seed, index / generators_.size()), session_);
      };
      if (!for_each_index(trials.size(), options_.threads, attempt)) throw Interrupted();
      for (auto& trial : trials) {
        progress.show(fmt::format("{} programs, {} findings", campaign_.programs, campaign_.causes.size()));
        if (trial) campaign_.record(std::move(*trial), session_);
        save_new_causes();
      }
    }
  }

  [[nodiscard]] ExitCode conclude() const {
    std::string text;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      const Cause& cause = campaign_.causes[i];
      text += fmt::format("FINDING {}  ({} of the programs)\n", cause.title, cause.programs.size());
      for (const auto& [conditions, kinds] : cause.where())
        text += fmt::format("  {}: {}\n", conditions, name_of(kinds));
      text += "  saved: " + files_[i].string() + "\n\n";
    }
    if (!campaign_.unsorted.empty())
      text += "time ran out before these failures were sorted: " + join(campaign_.unsorted, ", ") + "\n";
    std::int64_t refused = 0;
    for (const auto& [words, count] : campaign_.refusals) {
      text += fmt::format("refused in {} cells on {}\n", count, words);
      refused += count;
    }
    for (const auto& [reason, cell] : campaign_.errors) text += fmt::format("ERROR {}\n  {}\n", cell, reason);
    auto counts = campaign_.cell_counts;
    print(printable(text) +
          fmt::format("{} programs, {} findings; of their cells {} passed, {} failed, {} were refused by LLVM, {} "
                      "were skipped, {} could not run\n",
                      campaign_.programs, files_.size(), counts[Status::pass], counts[Status::fail], refused,
                      counts[Status::skip], counts[Status::error]));
    if (counts[Status::error] > 0 || counts[Status::pass] + counts[Status::fail] == 0) return kCouldNotTell;
    return files_.empty() ? kAsExpected : kCheckFailed;
  }

 private:
  void save_new_causes() {
    while (files_.size() < campaign_.causes.size()) {
      const Cause& cause = campaign_.causes[files_.size()];
      const fs::path origin = cause.origin;
      // One program can show several.
      const auto earlier =
          std::ranges::count(std::span(campaign_.causes).first(files_.size()), cause.origin, &Cause::origin);
      files_.push_back(fs::path(options_.out) /
                       (origin.stem().string() + (earlier > 0 ? fmt::format("-{}", earlier + 1) : "") +
                        origin.extension().string()));
      cause.regression_case().save(
          files_.back(),
          {"Finding: " + cause.title + ".", "Reduced from the generated program " + origin.stem().string() + "."});
    }
  }

  const Options& options_;
  Strings generators_;
  Session session_;
  Campaign campaign_;
  std::vector<fs::path> files_;
};

}  // namespace

ExitCode fuzz_command(const Options& options) {
  Options filled = options;
  if (filled.out.empty()) filled.out = "findings";
  Fuzzer fuzzer(filled);
  try {
    fuzzer.run();
  } catch (const Interrupted&) {
    print("interrupted\n");
  }
  return fuzzer.conclude();
}

}  // namespace crossgate
