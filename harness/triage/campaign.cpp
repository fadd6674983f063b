#include "harness/triage/campaign.h"

#include <fmt/core.h>

#include "harness/cell/scheduler.h"

namespace crossgate {

/// One program's samples.
struct Campaign::Batch {
  Screen screen;
  std::vector<Site> sites;
  Generated made;
  std::vector<Traits> traits;
  std::vector<std::size_t> passes;  ///< the number of sites at which each sample passed
  std::vector<bool> was_checked;
};

/// One program at one site.
struct Campaign::Job {
  Batch* batch = nullptr;
  Site site;
  Tally tally;
  std::set<const Cause*> steered_round;
  std::vector<std::size_t> chosen;          ///< of the samples
  std::vector<SampleSignature> signatures;  ///< for each of those
};

void Tally::add(const Tally& other) {
  for (const auto& [kind, number] : other.outcomes) outcomes[kind] += number;
  steered += other.steered;
  unsuited += other.unsuited;
}

void Campaign::run_job(Job& job) const {
  const Batch& batch = *job.batch;
  Samples samples;
  for (std::size_t i = 0; i < batch.traits.size(); ++i) {
    if (!suits(*batch.made.samples[i], batch.traits[i], job.site)) {
      ++job.tally.unsuited;
    } else if (const Cause* cause = sorter.cause_ahead(batch.traits[i], job.site)) {
      job.steered_round.insert(cause);
      ++job.tally.steered;
    } else {
      job.chosen.push_back(i);
      samples.push_back(batch.made.samples[i]);
    }
  }
  job.signatures = batch.screen.signatures(samples, job.site);
  for (const SampleSignature& signature : job.signatures) ++job.tally.outcomes[signature.kind];
}

void Campaign::record(const Job& job, std::vector<FailingSample>& failing_samples) {
  Batch& batch = *job.batch;
  const Place& place = job.site.place;
  by_generator[batch.screen.generator().name].add(job.tally);
  steered_round.insert(job.steered_round.begin(), job.steered_round.end());
  checked_by_variant[place.target->name][name_of(job.site.variant)] += job.tally.checked();
  for (std::size_t i = 0; i < job.chosen.size(); ++i) {
    const std::size_t index = job.chosen[i];
    const SampleSignature& signature = job.signatures[i];
    if (signature.kind == SampleSignature::Kind::passed) ++batch.passes[index];
    if (signature.kind == SampleSignature::Kind::passed || signature.is_failure()) batch.was_checked[index] = true;
    if (signature.is_failure())
      failing_samples.push_back({batch.screen, batch.made.stem, batch.made.samples[index], job.site, signature});
    if (signature.kind == SampleSignature::Kind::error) {
      errors.emplace(signature.words, fmt::format("{}  {}  LLVM {}  {}", batch.made.stem, place.target->name,
                                                  place.llvm->version, place.pipeline.name()));
    }
  }
}

std::vector<Site> Campaign::sites_of(const Program& program) const {
  // A sample that fails in one cell mostly fails in its neighbours too, so where samples are cheap to make, new ones
  // find more than the same ones would.
  constexpr std::size_t kFewSites = 7;
  const bool is_cheap = program.generator->samples_per_program > 1;
  return sites.for_program(program.serial, is_cheap && !keeper ? kFewSites : sites.places().size());
}

void Campaign::run_round(const std::vector<Program>& round) {
  std::vector<Batch> batches;
  for (const Program& program : round)
    batches.push_back({Screen(session_, *program.generator, options_), sites_of(program)});
  const auto make = [&](std::size_t i) {
    Batch& batch = batches[i];
    batch.made = generate(*round[i].generator, seed_, round[i].serial);
    for (const SamplePtr& sample : batch.made.samples) batch.traits.push_back(sample->traits());
    batch.passes.resize(batch.traits.size());
    batch.was_checked.resize(batch.traits.size());
  };
  if (!for_each_index(round.size(), threads_, make)) throw Interrupted();

  std::vector<Job> jobs;
  for (Batch& batch : batches) {
    for (const Site& site : batch.sites) jobs.push_back({&batch, site});
  }
  const auto run_in_time = [&](std::size_t i) {
    if (i < batches[0].sites.size() || Sorter::Clock::now() < deadline) run_job(jobs[i]);
  };
  if (!for_each_index(jobs.size(), threads_, run_in_time)) throw Interrupted();

  std::vector<FailingSample> failing_samples;
  std::set<const Batch*> begun;
  for (const Job& job : jobs) {
    if (job.signatures.empty() && job.tally.steered + job.tally.unsuited == 0) continue;
    begun.insert(job.batch);
    record(job, failing_samples);
  }
  programs += std::ssize(begun);
  for (const Batch& batch : batches) {
    Traits& traits = traits_by_generator[batch.screen.generator().name];
    Samples passing;
    for (std::size_t i = 0; i < batch.traits.size(); ++i) {
      if (batch.was_checked[i]) traits.insert(batch.traits[i].begin(), batch.traits[i].end());
      if (batch.passes[i] == batch.sites.size()) passing.push_back(batch.made.samples[i]);
    }
    if (keeper && !passing.empty()) keeper(batch.screen.draft_of(batch.made.stem, passing), batch.sites);
  }
  sorter.sort(std::move(failing_samples));
}

}  // namespace crossgate
