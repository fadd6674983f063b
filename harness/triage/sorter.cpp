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
Traits pass_to_blame(const Suspect& suspect) {
  Session& session = suspect.screen.session();
  std::string words = "no optional pass";
  at_site(suspect.screen.draft_of("sample", {suspect.sample}), suspect.site).load(session, [&](const Case& source) {
    const Cell cell(source, suspect.site.place);
    const CellResult result = run_cell(cell, session, {Policy::trial()});
    if (result.failures.empty() || suspect.sign.is_hang()) return;
    const Blame blamed = blame(cell, Symptom(result), session);
    if (!blamed.pass.empty()) words = fmt::format("{} in {}", blamed.pass, blamed.tool());
  });
  return {words};
}

bool overlap(const Traits& first, const Traits& second) {
  return std::ranges::any_of(first, [&](const std::string& trait) { return second.contains(trait); });
}

/// If less is enough on another target, that may have a fault of its own.
bool is_minimal(const Suspect& suspect) {
  const Samples smaller = suspect.sample->smaller();
  return first_alike(suspect, smaller) == smaller.size();
}

}  // namespace

struct Sorter::Lead {
  Suspect suspect;
  Traits traits;
  bool has_own_traits = true;  ///< else they name an injected fault or a pass, and shrinking does not change them

  Traits near_shape;
  std::optional<std::size_t> cause;
  bool is_repeatable = true;
  bool is_minimal = true;

  [[nodiscard]] Traits shape() const { return has_own_traits ? suspect.sample->shape() : traits; }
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

/// Each injected fault that is enough by itself is a lead of its own.
std::vector<Sorter::Lead> Sorter::leads_from(const Suspect& suspect) const {
  const auto with = [&](const Strings& faults) {
    Lead lead{suspect, {}, false};
    lead.suspect.screen = suspect.screen.with_faults(faults);
    lead.suspect.sign = lead.suspect.screen.sign(suspect.sample, suspect.site);
    for (const auto& fault : faults) lead.traits.insert(std::string(kInjected) + fault);
    return lead;
  };
  const Strings faults = suspect.screen.faults();
  Lead lead = faults.empty() ? Lead{suspect} : with({});
  if (lead.suspect.sign.is_failure()) {
    lead.traits = suspect.sample->traits();
    lead.has_own_traits = !lead.traits.empty();
    if (!lead.has_own_traits) lead.traits = pass_to_blame(lead.suspect);
    return {lead};
  }
  std::vector<Lead> leads;
  for (const auto& fault : faults) leads.push_back(with({fault}));
  std::erase_if(leads, [](const Lead& alone) { return !alone.suspect.sign.is_failure(); });
  return leads.empty() ? std::vector{with(faults)} : leads;
}

std::optional<std::size_t> Sorter::cause_fitting(const Lead& lead) const {
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    if (!cause.fits(lead.traits)) continue;
    const Suspect& suspect = lead.suspect;
    // A known case may stand for crashes in several words.
    const bool is_known_crash = cause.is_known() && suspect.sign.kind == Sign::Kind::build;
    if (is_injected(lead.traits) ||
        (is_known_crash ? cause.shows_at(suspect.site, session_) : cause.shows(suspect.sign, suspect.site, session_)))
      return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> Sorter::cause_like(const Lead& lead) const {
  const auto& [screen, origin, sample, site, sign] = lead.suspect;
  const Traits shape = lead.shape();
  const bool is_telling = sign.kind != Sign::Kind::run && !sign.is_hang();
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    const auto is_related = [&](const Traits& other) {
      return is_telling ? overlap(shape, other) : std::ranges::includes(other, shape) || cause.fits(lead.traits);
    };
    const bool is_shapeless = cause.shapes.empty() && site.variant == nullptr;
    if (!(is_telling && is_shapeless) && std::ranges::none_of(cause.shapes, is_related)) continue;
    if (cause.shows(sign, site, session_)) return i;
    // Or else the new sample may fail where the old one was found.
    const std::optional<Suspect>& old = cause.reduced;
    if (old && old->sign.words == sign.words && suits(*sample, lead.traits, old->site) &&
        screen.sign(sample, old->site) == old->sign)
      return i;
  }
  return std::nullopt;
}

void Sorter::reduce(Lead& lead) const {
  Suspect& suspect = lead.suspect;
  lead.is_repeatable = suspect.sign.is_failure();
  if (!lead.is_repeatable) return;
  const auto try_baseline = [&] {
    const Site baseline{suspect.site.place};
    if (suspect.site != baseline && suits(*suspect.sample, lead.traits, baseline) &&
        suspect.screen.sign(suspect.sample, baseline) == suspect.sign)
      suspect.site = baseline;
  };
  Traits before = lead.shape();
  shrink(suspect, [&] {
    if (lead.has_own_traits) lead.traits = suspect.sample->traits();
    if (lead.has_own_traits) lead.cause = cause_fitting(lead);
    if (lead.cause) lead.near_shape = before;
    before = lead.shape();
    lead.is_minimal = Clock::now() < deadline;
    return lead.cause || !lead.is_minimal;
  });
  if (lead.cause) return;
  lead.is_repeatable = suspect.screen.sign(suspect.sample, suspect.site) == suspect.sign;
  if (!lead.is_repeatable) return;
  try_baseline();
  // It may have lost all its traits on the way.
  if (lead.traits.empty()) lead.has_own_traits = false;
  if (lead.traits.empty()) lead.traits = pass_to_blame(suspect);
}

void Sorter::confirm(Cause& cause, std::vector<Suspect>& others) const {
  const Suspect& found = cause.reduced.value();
  if (found.sign.kind == Sign::Kind::refusal || found.sign.words == kNotLlvm) {
    cause.set_aside = found.sign.kind == Sign::Kind::refusal ? "refused" : "no verdict";
    return;
  }
  Draft draft = at_site(cause.draft, found.site);
  const auto limit =
      std::chrono::ceil<std::chrono::seconds>(2 * patience_with(found.site.place, session_) +
                                              (found.sign.is_hang() ? std::chrono::milliseconds() : kRoughRunLimit));
  cause.draft.defaults = draft.defaults = {{"timeout", std::to_string(limit.count()), {"--timeout"}}};
  const auto is_alike = [&](const CellResult& cell) {
    const Sign sign = Sign::of(cell);
    return sign.kind == found.sign.kind && (sign.kind == Sign::Kind::run || sign.is_hang() == found.sign.is_hang());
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
    const TraceOptions options = is_confirmed ? rough_options(place, session_) : TraceOptions{Policy::plain()};
    const CellResult cell = place == found.site.place ? own : draft.run({place}, session_, options)[0];
    cause.cells.push_back(cell);
    if (is_confirmed || is_clean(cell) || cell.status == Status::skip) continue;
    const Suspect there{found.screen, found.origin, found.sample, site, found.screen.sign(found.sample, site)};
    if (is_alike(cell) && there.sign.words == found.sign.words && is_minimal(there)) {
      cause.targets.insert(place.target);
      continue;
    }
    left_out.insert(place.target->name);
    if (there.sign.is_failure()) others.push_back(there);
  }
  std::erase_if(cause.cells, [&](const CellResult& cell) { return left_out.contains(cell.target); });
  cause.leaves_out_targets = !left_out.empty();
}

void Sorter::credit(std::size_t cause, const Lead& lead) {
  ++causes[cause].hits;
  causes[cause].targets.insert(lead.suspect.site.place.target);
  if (!lead.near_shape.empty()) causes[cause].near_shapes.push_back(lead.near_shape);
}

std::vector<Suspect> Sorter::sort_wave(std::vector<Lead> wave) {
  for_each(wave.size(), [&](std::size_t i) { reduce(wave[i]); });
  const std::size_t first_new = causes.size();
  for (Lead& lead : wave) {
    unrepeated += lead.is_repeatable ? 0 : 1;
    if (!lead.is_repeatable) continue;
    if (!lead.cause) lead.cause = cause_fitting(lead);
    if (!lead.cause && !lead.is_minimal && std::ranges::any_of(causes, &Cause::is_finding)) {
      unsorted.insert(lead.suspect.origin);
      continue;
    }
    if (!lead.cause) lead.cause = cause_like(lead);
    if (!lead.cause) {
      lead.cause = causes.size();
      Cause& cause = causes.emplace_back();
      cause.sign = lead.suspect.sign;
      cause.draft = lead.suspect.screen.draft_of(lead.suspect.origin, {lead.suspect.sample});
      cause.reduced = lead.suspect;
      cause.is_minimal = lead.is_minimal;
    }
    if (!causes[*lead.cause].fits(lead.traits)) causes[*lead.cause].shapes.push_back(lead.shape());
    credit(*lead.cause, lead);
  }
  std::vector<std::vector<Suspect>> others(causes.size() - first_new);
  for_each(others.size(), [&](std::size_t i) { confirm(causes[first_new + i], others[i]); });
  std::vector<Suspect> all;
  for (const std::vector<Suspect>& some : others) append(all, some);
  return all;
}

void Sorter::sort(std::vector<Suspect> suspects) {
  std::vector<Lead> pending;
  while (!suspects.empty() || !pending.empty()) {
    // The first finding is always made, so that a short campaign still leaves a case.
    const bool has_time = Clock::now() < deadline || std::ranges::none_of(causes, &Cause::is_finding);
    std::vector<std::vector<Lead>> fresh(has_time ? suspects.size() : 0);
    for_each(fresh.size(), [&](std::size_t i) { fresh[i] = leads_from(suspects[i]); });
    for (const std::vector<Lead>& leads : fresh) append(pending, leads);
    for_each(pending.size(), [&](std::size_t i) { pending[i].cause = cause_fitting(pending[i]); });

    std::vector<Lead> wave;
    std::vector<Lead> later;
    for (Lead& lead : pending) {
      const auto is_near = [&](const Lead& other) {
        return other.suspect.sample == lead.suspect.sample || other.traits == lead.traits ||
               other.suspect.site.place.target == lead.suspect.site.place.target;
      };
      if (lead.cause) {
        credit(*lead.cause, lead);
      } else if (!has_time) {
        unsorted.insert(lead.suspect.origin);
      } else {
        (wave.size() < kWave && std::ranges::none_of(wave, is_near) ? wave : later).push_back(std::move(lead));
      }
    }
    for (const Suspect& suspect : has_time ? std::vector<Suspect>() : suspects) unsorted.insert(suspect.origin);
    pending = std::move(later);
    suspects = sort_wave(std::move(wave));
  }
}

}  // namespace crossgate
