#include <fmt/core.h>

#include <climits>
#include <utility>

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/triage/campaign_summary.h"
#include "reports/terminal.h"
#include "toolchains/system/own_files.h"

namespace crossgate {
namespace {

/// In the units of a generator's cost.
constexpr std::size_t kRoundSize = 10'000;

/// Later rounds have less to learn, so they are longer and keep more threads busy.
constexpr std::size_t kLongestRound = 4;
constexpr std::int64_t kUsualCount = 100;
/// After --time, for the failures of the last programs.
constexpr std::chrono::seconds kTimeToSort{15};

class Fuzzer {
 public:
  explicit Fuzzer(const Options& options)
      : options_(options),
        shard_(options.shard.empty() ? Shard() : parse_shard(options.shard)),
        session_(options.target_files),
        campaign_(session_, Sites(session_, options.settings()), options.directives, options.seed, options.threads) {
    for (const auto& name : options.generators.empty() ? generator_names() : options.generators)
      generators_.push_back(&generator_named(name));
    load_known();
    if (!options.keep.empty())
      campaign_.keeper = [this](const Draft& draft, const std::vector<Site>& sites) { keep(draft, sites); };
  }

  void run() {
    const bool is_timed = options_.seconds > 0;
    if (is_timed) {
      campaign_.deadline = Sorter::Clock::now() + std::chrono::seconds(options_.seconds);
      campaign_.sorter.deadline = campaign_.deadline + kTimeToSort;
    }
    const std::int64_t count = options_.count > 0 ? options_.count : (is_timed ? INT64_MAX : kUsualCount);
    const ProgressLine progress;
    std::int64_t index = 0;
    for (std::size_t rounds = 0; index < count && Sorter::Clock::now() < campaign_.deadline; ++rounds) {
      progress.show(
          fmt::format("{}, {}", counted(campaign_.programs, "program"), counted(std::ssize(files_), "finding")));
      std::vector<Campaign::Program> round;
      const std::size_t size = kRoundSize * std::min(1 + (rounds / 8), kLongestRound);
      for (std::size_t cost = 0; cost < size && index < count; ++index) {
        const Campaign::Program program{generators_[index % generators_.size()], index / generators_.size()};
        if (std::cmp_not_equal(program.serial % shard_.count, shard_.index - 1)) continue;
        round.push_back(program);
        cost += program.generator->cost * program.generator->samples_per_program * campaign_.sites_of(program).size();
      }
      campaign_.run_round(round);
      save_findings();
      trim_scratch();
    }
  }

  ExitCode conclude() {
    save_findings();
    print(printable(summary_of(campaign_, files_)));
    const Tally total = total_of(campaign_);
    if (total.count(SampleSignature::Kind::error) > 0 || total.checked() == 0) return kCouldNotTell;
    if (!files_.empty()) return kCheckFailed;
    return campaign_.sorter.unsorted.empty() ? kAsExpected : kCouldNotTell;
  }

 private:
  void load_known() {
    Options known{.paths = options_.known, .target_files = options_.target_files};
    if (!options_.ignores_bundled) known.paths.push_back(data_directory() / "cases" / "regressions");
    // A first night has left no findings yet.
    std::erase_if(known.paths, [&](const std::string& path) {
      return fs::is_directory(path) ? fs::is_empty(path) : path == options_.out && !fs::exists(path);
    });
    if (known.paths.empty()) return;
    for (const Case& source : Selection(session_, known).cases) {
      if (!source.problem.empty()) throw InputError(source.problem);
      campaign_.sorter.causes.push_back(Cause::known_from(source, campaign_.sites.places()));
    }
  }

  void keep(Draft draft, const std::vector<Site>& sites) const {
    Strings targets;
    int oldest = INT_MAX;
    for (const Site& site : sites) {
      oldest = std::min(oldest, site.place.llvm->major);
      if (has(targets, site.place.target->name)) continue;
      targets.push_back(site.place.target->name);
      for (Directive directive : site.directives()) {
        directive.conditions = {{kTargetAxis, {site.place.target->name}}};
        draft.directives.push_back(directive);
      }
    }
    for (const auto& text :
         {"target " + join(targets, ","),
          fmt::format("on llvm=0-{}: skip its samples were chosen with LLVM {} and later", oldest - 1, oldest)})
      draft.directives.push_back(parse_directive(text, {}, 1, {}));
    const std::string stem = fs::path(draft.name).stem();
    draft.save(fs::path(options_.keep) / draft.name,
               {fmt::format("The samples of the generated program {} that passed in every cell.", stem)},
               [&](const fs::path& file, std::string_view bytes) {
                 if (!fs::exists(file) || read_file(file) != bytes)
                   OwnFiles(options_.keep).save(file.filename(), bytes);
               });
  }

  /// A finding's file is written again when it gains a shape or a target.
  void save_findings() {
    for (const Cause& cause : campaign_.sorter.causes) {
      const std::size_t size = cause.shapes.size() + cause.targets.size();
      if (!cause.is_finding() || cause.cells.empty() || saved_size_[&cause] == size) continue;
      const std::string& origin = cause.reduced->origin;
      if (!files_.contains(&cause)) files_[&cause] = unused_file(origin, extension_of(cause.draft.name));
      cause.regression_case().save(
          files_[&cause], {"Finding: " + cause.title() + ".", "Reduced from the generated program " + origin + "."});
      saved_size_[&cause] = size;
    }
  }

  /// One program can show several, and an earlier campaign's findings may be the known ones.
  [[nodiscard]] fs::path unused_file(const std::string& origin, const std::string& extension) const {
    for (int number = 1;; ++number) {
      fs::path file = fs::path(options_.out) / (origin + (number > 1 ? fmt::format("-{}", number) : "") + extension);
      if (!fs::exists(file)) return file;
    }
  }

  void trim_scratch() {
    std::set<fs::path> needed;
    for (const Cause& cause : campaign_.sorter.causes) {
      for (const Directive& directive : cause.draft.directives) {
        if (directive.name == "link") needed.insert(directive.value);
      }
    }
    session_.toolbox.trim(needed);
  }

  const Options& options_;
  Shard shard_;
  std::vector<const Generator*> generators_;
  Session session_;
  Campaign campaign_;
  std::map<const Cause*, fs::path> files_;
  std::map<const Cause*, std::size_t> saved_size_;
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
