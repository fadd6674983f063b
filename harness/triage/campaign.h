// Runs generated programs over the matrix and its variants, and hands their failures to a sorter.
#pragma once

#include "harness/generators/generators.h"
#include "harness/triage/sorter.h"

namespace crossgate {

/// Each sample counts once for each cell.
struct Tally {
  std::map<SampleSignature::Kind, std::int64_t> outcomes;
  std::int64_t steered = 0;   ///< not run, since it has the shape of a known cause
  std::int64_t unsuited = 0;  ///< not run, since the LLVM is too old for it or the target's libraries lack something

  [[nodiscard]] std::int64_t count(SampleSignature::Kind kind) const {
    return outcomes.contains(kind) ? outcomes.at(kind) : 0;
  }
  [[nodiscard]] std::int64_t failed() const {
    return count(SampleSignature::Kind::build) + count(SampleSignature::Kind::run);
  }
  [[nodiscard]] std::int64_t checked() const { return count(SampleSignature::Kind::passed) + failed(); }
  void add(const Tally& other);
};

class Campaign {
 public:
  struct Program {
    const Generator* generator = nullptr;
    std::uint64_t serial = 0;
  };
  /// Is given the samples of a program that passed at each of its sites.
  using Keeper = std::function<void(const Draft& draft, const std::vector<Site>& sites)>;

  Campaign(Session& session, Sites sites, std::vector<Directive> options, std::uint64_t seed, int threads)
      : sites(std::move(sites)),
        sorter(session, this->sites.places(), threads),
        session_(session),
        options_(std::move(options)),
        seed_(seed),
        threads_(threads) {}

  [[nodiscard]] std::vector<Site> sites_of(const Program& program) const;
  /// What is learnt in one round steers the next. So the findings depend on the rounds, but not on the threads.
  void run_round(const std::vector<Program>& round);

  Sites sites;
  Sorter sorter;
  Keeper keeper;                                                          ///< may be null
  Sorter::Clock::time_point deadline = Sorter::Clock::time_point::max();  ///< for starting a program

  std::int64_t programs = 0;
  std::set<const Cause*> steered_round;
  std::map<std::string, Tally> by_generator;
  std::map<std::string, Traits> traits_by_generator;  ///< of the samples that were checked somewhere
  std::map<std::string, std::map<std::string, std::int64_t>> checked_by_variant;  ///< within each target
  std::map<std::string, std::string> errors;                                      ///< with the first cell that met each

 private:
  struct Batch;
  struct Job;

  void run_job(Job& job) const;
  void record(const Job& job, std::vector<FailingSample>& failing_samples);

  Session& session_;
  std::vector<Directive> options_;
  std::uint64_t seed_;
  int threads_;
};

}  // namespace crossgate
