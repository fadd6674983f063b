// Finds out quickly which samples fail. It takes a shortcut's word for a failure, so nothing that it says is reported
// before the cell has been run in full.
#pragma once

#include "harness/generators/generator.h"
#include "harness/triage/draft.h"
#include "harness/triage/sample_signature.h"
#include "harness/triage/sites.h"

namespace crossgate {

/// Generated programs take milliseconds, but an emulator may have to start first.
constexpr std::chrono::milliseconds kScreeningRunTimeout{1500};

/// One generator's samples, under the options of a campaign. Threads may share one.
class Screen {
 public:
  Screen(Session& session, const Generator& generator, std::vector<Directive> options);

  [[nodiscard]] Session& session() const { return *session_; }
  [[nodiscard]] const Generator& generator() const { return *generator_; }
  /// The values of --fault.
  [[nodiscard]] Strings faults() const;
  [[nodiscard]] Screen with_faults(const Strings& faults) const;

  /// Their case, which has no variant.
  [[nodiscard]] Draft draft_of(const std::string& stem, const Samples& samples) const;
  /// One for each sample. If it is given a signature to look for, the samples after the first that shows it may be
  /// skipped.
  [[nodiscard]] std::vector<SampleSignature> signatures(const Samples& samples, const Site& site,
                                                        const SampleSignature* wanted = nullptr) const;
  [[nodiscard]] SampleSignature signature(const SamplePtr& sample, const Site& site) const {
    return signatures({sample}, site)[0];
  }

 private:
  Session* session_;
  const Generator* generator_;
  std::vector<Directive> options_;
};

/// Whether that LLVM can read it, and the target's libraries have all that it may need.
bool suits(const Sample& sample, const Traits& traits, const Site& site);
/// How long its opt and llc may take over one sample before they are taken to hang. It follows their measured speed,
/// since a debug build is many times slower.
std::chrono::milliseconds compile_timeout_with(const Place& place, Session& session);
/// For a cell whose failure need not be confirmed.
TraceOptions screening_options(const Place& place, Session& session);
/// With the site's variant.
Draft at_site(Draft draft, const Site& site);
/// As quickly, for any case.
SampleSignature screened_signature(const Draft& draft, const Site& site, Session& session);

}  // namespace crossgate
