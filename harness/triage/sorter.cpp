#include "harness/triage/sorter.h"

#include <fmt/core.h>

#include "harness/cell/scheduler.h"
#include "harness/triage/blame.h"

namespace crossgate {
namespace {

/// Failures are shrunk this many at a time. More would often be shrinking one fault twice.
constexpr std::size_t kWave = 6;
constexpr std::string_view kInjected = "the fault ";

bool is_injected(const Traits& traits) { return !traits.empty() && traits.begin()->starts_with(kInjected); }

/// In place of the traits of a sample that names none.
Traits pass_to_blame(const FailingSample& failing) {
  Session& session = failing.screen.session();
  std::string words = "no optional pass";
  at_site(failing.screen.draft_of("sample", {failing.sample}), failing.site).load(session, [&](const Case& source) {
    const Cell cell(source, failing.site.place);
    const CellResult result = run_cell(cell, session, {Policy::trial()});
    if (result.failures.empty() || failing.signature.is_hang()) return;
    const Blame blamed = blame(cell, FailureSignature(result), session);
    if (!blamed.pass.empty()) words = fmt::format("{} in {}", blamed.pass, blamed.tool());
  });
  return {words};
}

bool overlap(const Traits& first, const Traits& second) {
  return std::ranges::any_of(first, [&](const std::string& trait) { return second.contains(trait); });
}

/// If less is enough on another target, that may have a fault of its own.
bool is_minimal(const FailingSample& failing) {
  const Samples smaller = failing.sample->smaller();
  return first_alike(failing, smaller) == smaller.size();
}

}  // namespace

struct Sorter::Candidate {
  FailingSample failing;
  Traits traits;
  bool has_own_traits = true;  ///< else they name an injected fault or a pass, and shrinking does not change them

  Traits near_shape;
  std::optional<std::size_t> cause;
  bool is_repeatable = true;
  bool is_minimal = true;

  [[nodiscard]] Traits shape() const { return has_own_traits ? failing.sample->shape() : traits; }
};

void Sorter::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  if (!for_each_index(count, threads_, work)) throw Interrupted();
}

const Cause* Sorter::cause_ahead(const Traits& traits, const Site& site) const {
  const auto found = std::ranges::find_if(causes, [&](const Cause& cause) {
    return cause.targets.contains(site.place.target) && cause.fits(traits) && cause.shows_at(site, session_);
  });
  return found == causes.end() ? nullptr : &*found;
}

/// Each injected fault that is enough by itself is a candidate of its own.
std::vector<Sorter::Candidate> Sorter::candidates_from(const FailingSample& failing) const {
  const auto with = [&](const Strings& faults) {
    Candidate candidate{failing, {}, false};
    candidate.failing.screen = failing.screen.with_faults(faults);
    candidate.failing.signature = candidate.failing.screen.signature(failing.sample, failing.site);
    for (const auto& fault : faults) candidate.traits.insert(std::string(kInjected) + fault);
    return candidate;
  };
  const Strings faults = failing.screen.faults();
  Candidate candidate = faults.empty() ? Candidate{failing} : with({});
  if (candidate.failing.signature.is_failure()) {
    candidate.traits = failing.sample->traits();
    candidate.has_own_traits = !candidate.traits.empty();
    if (!candidate.has_own_traits) candidate.traits = pass_to_blame(candidate.failing);
    return {candidate};
  }
  std::vector<Candidate> candidates;
  for (const auto& fault : faults) candidates.push_back(with({fault}));
  std::erase_if(candidates, [](const Candidate& alone) { return !alone.failing.signature.is_failure(); });
  return candidates.empty() ? std::vector{with(faults)} : candidates;
}

std::optional<std::size_t> Sorter::cause_fitting(const Candidate& candidate) const {
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    if (!cause.fits(candidate.traits)) continue;
    const FailingSample& failing = candidate.failing;
    // A known case may stand for crashes in several words.
    const bool is_known_crash = cause.is_known() && failing.signature.kind == SampleSignature::Kind::build;
    if (is_injected(candidate.traits) || (is_known_crash ? cause.shows_at(failing.site, session_)
                                                         : cause.shows(failing.signature, failing.site, session_)))
      return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> Sorter::cause_like(const Candidate& candidate) const {
  const auto& [screen, origin, sample, site, signature] = candidate.failing;
  const Traits shape = candidate.shape();
  const bool is_telling = signature.kind != SampleSignature::Kind::run && !signature.is_hang();
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    const auto is_related = [&](const Traits& other) {
      return is_telling ? overlap(shape, other) : std::ranges::includes(other, shape) || cause.fits(candidate.traits);
    };
    const bool is_shapeless = cause.shapes.empty() && site.variant == nullptr;
    if (!(is_telling && is_shapeless) && std::ranges::none_of(cause.shapes, is_related)) continue;
    if (cause.shows(signature, site, session_)) return i;
    // Or else the new sample may fail where the old one was found.
    const std::optional<FailingSample>& old = cause.reduced;
    if (old && old->signature.words == signature.words && suits(*sample, candidate.traits, old->site) &&
        screen.signature(sample, old->site) == old->signature)
      return i;
  }
  return std::nullopt;
}

void Sorter::reduce(Candidate& candidate) const {
  FailingSample& failing = candidate.failing;
  candidate.is_repeatable = failing.signature.is_failure();
  if (!candidate.is_repeatable) return;
  const auto try_baseline = [&] {
    const Site baseline{failing.site.place};
    if (failing.site != baseline && suits(*failing.sample, candidate.traits, baseline) &&
        failing.screen.signature(failing.sample, baseline) == failing.signature)
      failing.site = baseline;
  };
  Traits before = candidate.shape();
  shrink(failing, [&] {
    if (candidate.has_own_traits) candidate.traits = failing.sample->traits();
    if (candidate.has_own_traits) candidate.cause = cause_fitting(candidate);
    if (candidate.cause) candidate.near_shape = before;
    before = candidate.shape();
    candidate.is_minimal = Clock::now() < deadline;
    return candidate.cause || !candidate.is_minimal;
  });
  if (candidate.cause) return;
  candidate.is_repeatable = failing.screen.signature(failing.sample, failing.site) == failing.signature;
  if (!candidate.is_repeatable) return;
  try_baseline();
  // It may have lost all its traits on the way.
  if (candidate.traits.empty()) candidate.has_own_traits = false;
  if (candidate.traits.empty()) candidate.traits = pass_to_blame(failing);
}

void Sorter::confirm(Cause& cause, std::vector<FailingSample>& others) const {
  const FailingSample& found = cause.reduced.value();
  if (found.signature.kind == SampleSignature::Kind::refusal || found.signature.words == kNotLlvm) {
    cause.set_aside = found.signature.kind == SampleSignature::Kind::refusal ? "refused" : "no verdict";
    return;
  }
  Draft draft = at_site(cause.draft, found.site);
  const auto limit = std::chrono::ceil<std::chrono::seconds>(
      2 * compile_timeout_with(found.site.place, session_) +
      (found.signature.is_hang() ? std::chrono::milliseconds() : kScreeningRunTimeout));
  cause.draft.defaults = draft.defaults = {{"timeout", std::to_string(limit.count()), {"--timeout"}}};
  const auto is_alike = [&](const CellResult& cell) {
    const SampleSignature signature = SampleSignature::of(cell);
    return signature.kind == found.signature.kind &&
           (signature.kind == SampleSignature::Kind::run || signature.is_hang() == found.signature.is_hang());
  };
  const CellResult own = draft.run({found.site.place}, session_, {Policy::plain()})[0];
  if (!is_alike(own)) {
    cause.set_aside = own.status == Status::error ? "no verdict, since " + own.reason : "not seen again in full";
    return;
  }
  const Traits traits = found.sample->traits();
  std::set<std::string> left_out;
  for (const Place& place : places_) {
    const Site site{place, found.site.variant};
    const bool is_other_target = place.target != found.site.place.target;
    if (is_other_target && (site.variant != nullptr || site.avoids(traits))) left_out.insert(place.target->name);
    if (left_out.contains(place.target->name) || !suits(*found.sample, traits, site)) continue;
    // A shortcut's word is taken for a target's other cells, once one of them has failed in full.
    const bool is_confirmed = cause.targets.contains(place.target);
    const TraceOptions options = is_confirmed ? screening_options(place, session_) : TraceOptions{Policy::plain()};
    const CellResult cell = place == found.site.place ? own : draft.run({place}, session_, options)[0];
    cause.cells.push_back(cell);
    if (is_confirmed || is_clean(cell) || cell.status == Status::skip) continue;
    const FailingSample there{found.screen, found.origin, found.sample, site,
                              found.screen.signature(found.sample, site)};
    if (is_alike(cell) && there.signature.words == found.signature.words && is_minimal(there)) {
      cause.targets.insert(place.target);
      continue;
    }
    left_out.insert(place.target->name);
    if (there.signature.is_failure()) others.push_back(there);
  }
  std::erase_if(cause.cells, [&](const CellResult& cell) { return left_out.contains(cell.target); });
  cause.leaves_out_targets = !left_out.empty();
}

void Sorter::credit(std::size_t cause, const Candidate& candidate) {
  ++causes[cause].hits;
  causes[cause].targets.insert(candidate.failing.site.place.target);
  if (!candidate.near_shape.empty()) causes[cause].near_shapes.push_back(candidate.near_shape);
}

std::vector<FailingSample> Sorter::sort_wave(std::vector<Candidate> wave) {
  for_each(wave.size(), [&](std::size_t i) { reduce(wave[i]); });
  const std::size_t first_new = causes.size();
  for (Candidate& candidate : wave) {
    unrepeated += candidate.is_repeatable ? 0 : 1;
    if (!candidate.is_repeatable) continue;
    if (!candidate.cause) candidate.cause = cause_fitting(candidate);
    if (!candidate.cause && !candidate.is_minimal && std::ranges::any_of(causes, &Cause::is_finding)) {
      unsorted.insert(candidate.failing.origin);
      continue;
    }
    if (!candidate.cause) candidate.cause = cause_like(candidate);
    if (!candidate.cause) {
      candidate.cause = causes.size();
      Cause& cause = causes.emplace_back();
      cause.signature = candidate.failing.signature;
      cause.draft = candidate.failing.screen.draft_of(candidate.failing.origin, {candidate.failing.sample});
      cause.reduced = candidate.failing;
      cause.is_minimal = candidate.is_minimal;
    }
    if (!causes[*candidate.cause].fits(candidate.traits)) causes[*candidate.cause].shapes.push_back(candidate.shape());
    credit(*candidate.cause, candidate);
  }
  std::vector<std::vector<FailingSample>> others(causes.size() - first_new);
  for_each(others.size(), [&](std::size_t i) { confirm(causes[first_new + i], others[i]); });
  std::vector<FailingSample> all;
  for (const std::vector<FailingSample>& some : others) append(all, some);
  return all;
}

void Sorter::sort(std::vector<FailingSample> failing_samples) {
  std::vector<Candidate> pending;
  while (!failing_samples.empty() || !pending.empty()) {
    // The first finding is always made, so that a short campaign still leaves a case.
    const bool has_time = Clock::now() < deadline || std::ranges::none_of(causes, &Cause::is_finding);
    std::vector<std::vector<Candidate>> fresh(has_time ? failing_samples.size() : 0);
    for_each(fresh.size(), [&](std::size_t i) { fresh[i] = candidates_from(failing_samples[i]); });
    for (const std::vector<Candidate>& candidates : fresh) append(pending, candidates);
    for_each(pending.size(), [&](std::size_t i) { pending[i].cause = cause_fitting(pending[i]); });

    std::vector<Candidate> wave;
    std::vector<Candidate> later;
    for (Candidate& candidate : pending) {
      const auto is_near = [&](const Candidate& other) {
        return other.failing.sample == candidate.failing.sample || other.traits == candidate.traits ||
               other.failing.site.place.target == candidate.failing.site.place.target;
      };
      if (candidate.cause) {
        credit(*candidate.cause, candidate);
      } else if (!has_time) {
        unsorted.insert(candidate.failing.origin);
      } else {
        (wave.size() < kWave && std::ranges::none_of(wave, is_near) ? wave : later).push_back(std::move(candidate));
      }
    }
    for (const FailingSample& failing : has_time ? std::vector<FailingSample>() : failing_samples)
      unsorted.insert(failing.origin);
    pending = std::move(later);
    failing_samples = sort_wave(std::move(wave));
  }
}

}  // namespace crossgate
