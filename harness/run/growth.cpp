#include "harness/run/growth.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

using Samples = std::vector<DepthSample>;

constexpr std::int64_t kSteps = 7;
constexpr std::size_t kFewestSamples = 4;
/// How much the depth of correct code varies, by a VLA or by realigning.
constexpr std::int64_t kNoise = 64;
/// A leak on every iteration takes at least this much: no target keeps its stack less aligned.
constexpr double kLeastFullLeak = 4;
/// Iterations for each byte, of the slowest leak that is looked for under a deep call: 8 bytes on every 512th.
constexpr std::int64_t kSparsestLeak = 64;
constexpr std::int64_t kCheapCount = 1024;
/// Larger counts go up by this factor, twice, and on to at least kFarCount. They must fit an i32.
constexpr std::int64_t kLeap = 8;
constexpr std::int64_t kFarCount = 4096;
/// The search for a slow leak under a very deep call ends here, well before a limit of time would end it.
constexpr std::int64_t kMostCount = 1 << 25;

double slope(const DepthSample& from, const DepthSample& to) {
  return static_cast<double>(to.bytes - from.bytes) / static_cast<double>(to.n - from.n);
}

/// Those after the last fall. A leak never gives stack back, but a buffer whose size wanders with n does, and so does a
/// path that only small counts take.
std::span<const DepthSample> last_climb(const Samples& samples) {
  std::size_t first = 0;
  for (std::size_t i = 0, deepest = 0; i < samples.size(); ++i) {
    if (samples[i].bytes + kNoise < samples[deepest].bytes) first = deepest = i;
    if (samples[i].bytes > samples[deepest].bytes) deepest = i;
  }
  return std::span(samples).subspan(first);
}

/// The bytes per iteration; 0 if the variation is of a kind that bounded code has.
double fit_growth(std::span<const DepthSample> samples) {
  if (samples.size() < kFewestSamples) return 0;
  std::vector<double> slopes;
  for (std::size_t i = 1; i < samples.size(); ++i) slopes.push_back(slope(samples[i - 1], samples[i]));
  const double late = slope(samples[samples.size() - 4], samples.back());
  const auto [least, most] = std::minmax_element(slopes.end() - 3, slopes.end());
  // A steady rise up to the largest count. Earlier ones may be hidden under some deep call.
  if (*least >= kLeastFullLeak && *least >= *most / 2) return late;
  // A leak on some iterations only is a staircase. Recursion of logarithmic depth is one too, but it flattens out.
  const auto rises = std::ranges::count_if(slopes, [](double rise) { return rise > 0; });
  const bool keeps_rising = (*least > 0 || rises >= 5) && late >= 0.75 * slope(samples[0], samples[3]);
  if (!keeps_rising || samples.back().bytes - samples[0].bytes <= kNoise) return 0;
  // The first samples may be hidden too. The last ones will do, if each step has many stairs.
  return samples.back().bytes - samples[samples.size() - 2].bytes > 4 * kNoise ? late
                                                                               : slope(samples[0], samples.back());
}

class Search {
 public:
  Search(DepthSample top, const DepthAt& depth_at) : top_(top), depth_at_(depth_at), known_{{top.n, top.bytes}} {}

  Growth run(LookFurther further) {
    const Samples near = sample_up_to(top_);
    const bool is_flat = near.size() == 2 && near[0].bytes >= top_.bytes;
    if (!is_flat && near.size() < kFewestSamples) return untold("fewer than four loop counts could be run");
    conclude(near, last_climb(near).size() == near.size() ? fit_growth(near) : 0);
    const bool varies =
        std::ranges::any_of(near, [&](const DepthSample& sample) { return sample.bytes != top_.bytes; });
    const std::int64_t far_count = std::max(kFarCount, top_.n * kLeap * kLeap);
    std::int64_t wanted = far_count;
    // Otherwise it is enough that a leak on every iteration would have come out from under the deepest call.
    if (!varies && further != LookFurther::always)
      wanted = std::min(wanted, static_cast<std::int64_t>(static_cast<double>(top_.bytes) / kLeastFullLeak));
    if (further == LookFurther::always) wanted = std::max(wanted, top_.bytes * kSparsestLeak);
    if (further == LookFurther::never || wanted <= top_.n) return finish();

    const auto deepest = std::ranges::max(near, {}, &DepthSample::bytes).bytes;
    const std::int64_t most = std::clamp<std::int64_t>(far_count, kMostCount, INT32_MAX / 2);
    Samples ladder{top_};
    std::optional<std::int64_t> depth = top_.bytes;
    while (ladder.back().n < (growth_.grows() ? far_count : wanted) && ladder.back().n * kLeap <= most) {
      depth = probe(ladder.back().n * kLeap);
      if (!depth || depth == kOverflowed) break;
      ladder.push_back({ladder.back().n * kLeap, *depth});
      is_rising_ = *depth > deepest + kNoise;
      if (ladder.back().n >= far_count && *depth > 4 * deepest) break;
    }
    if (growth_.grows()) return follow(ladder, depth == kOverflowed);

    if (ladder.back().bytes > deepest + kNoise) {
      const Samples far = sample_up_to(ladder.back());
      conclude(far, fit_growth(last_climb(far)));
      // Counts that are evenly apart can make a size such as `n % 100` seem to climb.
      const auto [n, bytes] = far.back();
      const auto next = growth_.grows() ? probe(2 * n) : std::nullopt;
      if (next && static_cast<double>(*next - bytes) < *growth_.bytes_per_iteration * static_cast<double>(n) / 4)
        conclude({}, 0);
    }
    if (growth_.grows()) return finish();
    if (depth == kOverflowed)
      return untold(fmt::format("it overflows at n = {}, and at no smaller count does it grow steadily",
                                with_commas(ladder.back().n * kLeap)));
    if (ladder.back().n < wanted)
      growth_.doubt = fmt::format("a slow leak could still hide at n = {}, which is the largest count that was run",
                                  with_commas(ladder.back().n));
    return ladder.size() > 1 ? finish()
                             : untold(fmt::format("a leak could hide at n = {}, and no larger count could be run",
                                                  with_commas(top_.n)));
  }

 private:
  std::optional<std::int64_t> probe(std::int64_t n) {
    if (cut_short_at_) return std::nullopt;
    if (known_.contains(n)) return known_[n];
    const std::optional<std::int64_t> depth = depth_at_(n, is_rising_ || growth_.grows());
    if (depth == kCutShort) cut_short_at_ = n;
    return known_[n] = cut_short_at_ ? std::nullopt : depth;
  }

  /// Two samples if the depth is no greater than at a small count, and otherwise about eight.
  Samples sample_up_to(DepthSample top) {
    Samples samples{top};
    const auto add = [&](std::int64_t n) {
      const auto place = std::ranges::lower_bound(samples, n, {}, &DepthSample::n);
      if (n < 1 || place->n == n) return;
      if (const auto bytes = probe(n); bytes && bytes != kOverflowed) samples.insert(place, {n, *bytes});
    };
    if (top.n < static_cast<std::int64_t>(kFewestSamples)) return samples;
    // Counts that are a power of two apart have the same low bits, so sizes such as `n & 8` do not differ between them.
    const auto step =
        static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(std::max<std::int64_t>(1, (top.n - 1) / kSteps)));
    add(std::clamp(top.n - (kSteps * step), std::int64_t{1}, kCheapCount + (top.n % kCheapCount)));
    if (top.n == top_.n && samples.size() == 2 && top.bytes <= samples[0].bytes) return samples;
    for (std::int64_t k = 1; k < kSteps; ++k) add(top.n - (k * step));
    // Growth may have come out from under a deep call only at the very end.
    if (samples.size() >= kFewestSamples && fit_growth(last_climb(samples)) == 0 &&
        top.bytes > samples[samples.size() - 2].bytes + kNoise) {
      for (std::int64_t k = 1; k <= 3; ++k) add(top.n - (k * std::max<std::int64_t>(1, step / 8)));
    }
    return samples;
  }

  void conclude(const Samples& samples, double bytes_per_iteration) {
    growth_.bytes_per_iteration = bytes_per_iteration;
    growth_.rising = growth_.grows() ? Samples(samples.end() - kFewestSamples, samples.end()) : Samples();
  }

  /// For growth that was seen up to the case's own count.
  Growth follow(const Samples& ladder, bool overflowed) {
    if (overflowed || ladder.size() > 1) growth_.beyond = Growth::Beyond::goes_on;
    if (overflowed || ladder.size() == 1) return finish();
    const auto rise_to = [&](std::size_t rung) { return rung == 0 ? 0 : ladder[rung].bytes - ladder[rung - 1].bytes; };
    // Each leap adds about the same to a depth that is logarithmic.
    const bool stops = rise_to(ladder.size() - 1) <= std::max(kNoise, rise_to(ladder.size() - 2) * 3 / 2);
    if (last_climb(ladder).size() < ladder.size() && (stops || ladder.back().bytes <= top_.bytes)) {
      growth_.beyond = Growth::Beyond::falls;
    } else if (stops) {
      conclude({}, 0);
    }
    return finish();
  }

  Growth untold(std::string doubt) {
    if (cut_short_at_) return finish();
    growth_ = {.doubt = std::move(doubt)};
    return finish();
  }

  Growth finish() {
    if (cut_short_at_) {
      growth_ = {.doubt = fmt::format("{}the run at n = {} was cut short by a limit; a smaller --n may tell",
                                      is_rising_ || growth_.grows() ? "it rises at smaller counts, but " : "",
                                      with_commas(*cut_short_at_))};
    }
    for (const auto& [n, bytes] : known_) {
      if (bytes && bytes != kOverflowed) growth_.samples.push_back({n, *bytes});
    }
    return growth_;
  }

  DepthSample top_;
  const DepthAt& depth_at_;
  std::map<std::int64_t, std::optional<std::int64_t>> known_;
  Growth growth_;
  bool is_rising_ = false;
  std::optional<std::int64_t> cut_short_at_;
};

}  // namespace

double Growth::overflows_at(std::int64_t stack_bytes) const {
  const DepthSample& first = rising.at(0);
  const DepthSample& last = rising.at(3);
  const auto left = static_cast<double>(stack_bytes - last.bytes);
  const double early = slope(first, rising[1]);
  const double middle = slope(rising[1], rising[2]);
  const double late = slope(rising[2], last);
  // The steps of a staircase differ too, but not both in one direction.
  const auto is_steeper = [](double from, double to) { return from > 0 && to > from * 1.02; };
  if (!(is_steeper(early, middle) && is_steeper(middle, late)) &&
      !(is_steeper(late, middle) && is_steeper(middle, early)))
    return static_cast<double>(last.n) + (left / bytes_per_iteration.value());
  // For a + b * n^power, the slope goes as n^(power - 1).
  const auto ratio = [](std::int64_t a, std::int64_t b) { return static_cast<double>(a) / static_cast<double>(b); };
  const double power =
      std::max(0.1, 1 + (std::log(late / early) / std::log(ratio(rising[2].n + last.n, first.n + rising[1].n))));
  const double grown = static_cast<double>(last.bytes - first.bytes) / (1 - std::pow(ratio(first.n, last.n), power));
  return static_cast<double>(last.n) * std::pow(std::max(0.0, 1 + (left / grown)), 1 / power);
}

Growth measure_growth(DepthSample top, const DepthAt& depth_at, LookFurther further) {
  return Search(top, depth_at).run(further);
}

}  // namespace crossgate
