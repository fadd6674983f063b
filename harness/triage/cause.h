// One fault, as a campaign knows it: a small case that shows it, and the shapes of the samples that run into it.
#pragma once

#include "harness/triage/shrink.h"

namespace crossgate {

struct Cause {
  /// From a case that records a fault. Its shapes are in its `shape` directives.
  static Cause known_from(const Case& source, const std::vector<Place>& places);

  /// Whether its case fails there with that signature. Each site is tried once, however many threads ask.
  [[nodiscard]] bool shows(const SampleSignature& other, const Site& site, Session& session) const;
  /// Whether its case fails there as it is known to.
  [[nodiscard]] bool shows_at(const Site& site, Session& session) const;
  /// Whether a sample with those traits has one of its shapes.
  [[nodiscard]] bool fits(const Traits& traits) const;

  [[nodiscard]] bool is_known() const { return !known_as.empty(); }
  /// It is new, and LLVM's or the built-in compiler's.
  [[nodiscard]] bool is_finding() const { return !is_known() && set_aside.empty(); }
  [[nodiscard]] std::string title() const;
  /// Conditions such as "target=arm,ppc llvm=15,16", and how it fails under each.
  [[nodiscard]] std::map<std::string, FailureKinds> where() const;
  /// Its case, with its shapes and an `xfail` for each of those.
  [[nodiscard]] Draft regression_case() const;

  SampleSignature signature;
  Draft draft;  ///< with no variant
  std::vector<Traits> shapes;
  /// Shapes from which shrinking led to one of those. They are not saved, since not all of one may matter.
  std::vector<Traits> near_shapes;
  std::set<const Target*> targets;  ///< where it is known to show, and so is steered round
  std::int64_t hits = 0;

  std::string known_as;                 ///< the case that it was read from
  std::set<const Target*> recorded_on;  ///< where that case says that it shows
  std::string set_aside;                ///< why it is no fault to report, as for a refusal

  // For one that this campaign found.
  std::optional<FailingSample> reduced;
  bool is_minimal = true;
  std::vector<CellResult> cells;  ///< of the saved case, in full
  bool leaves_out_targets = false;

 private:
  [[nodiscard]] const SampleSignature& signature_at(const Site& site, Session& session) const;

  std::shared_ptr<Memo<Site, SampleSignature>> signatures_ = std::make_shared<Memo<Site, SampleSignature>>();
};

}  // namespace crossgate
