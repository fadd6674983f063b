#include "harness/run/growth.h"

#include <algorithm>
#include <bit>

namespace crossgate {
namespace {

constexpr std::int64_t kSteps = 7;
constexpr std::size_t kFewestSamples = 4;
/// How much the depth of correct code varies, by a VLA or by realigning.
constexpr std::int64_t kNoise = 64;
/// A leak on every iteration takes at least this much: no target keeps its stack less aligned.
constexpr double kLeastFullLeak = 4;
constexpr std::int64_t kCheapCount = 1024;

double slope(const DepthSample& from, const DepthSample& to) {
  return static_cast<double>(to.bytes - from.bytes) / static_cast<double>(to.n - from.n);
}

}  // namespace

double fit_growth(const std::vector<DepthSample>& samples) {
  if (samples.size() < kFewestSamples) return 0;
  std::vector<double> slopes;
  std::int64_t deepest = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    // A leak never gives stack back, but a buffer whose size wanders with n does.
    if (samples[i].bytes + kNoise < deepest) return 0;
    deepest = std::max(deepest, samples[i].bytes);
    if (i > 0) slopes.push_back(slope(samples[i - 1], samples[i]));
  }
  const double late = slope(samples[samples.size() - 4], samples.back());
  const auto [least, most] = std::minmax_element(slopes.end() - 3, slopes.end());
  // A steady rise up to the largest count. Earlier ones may be hidden under some deep call.
  if (*least >= kLeastFullLeak && *least >= *most / 2) return late;
  // A leak on some iterations only is a staircase. Recursion of logarithmic depth is one too, but it flattens out.
  const auto rises = std::ranges::count_if(slopes, [](double rise) { return rise > 0; });
  const bool keeps_rising = (*least > 0 || rises >= 5) && late >= 0.75 * slope(samples[0], samples[3]);
  return keeps_rising && samples.back().bytes - samples[0].bytes > kNoise ? slope(samples[0], samples.back()) : 0;
}

StackUse measure_growth(DepthSample top, const DepthAt& depth_at) {
  StackUse use{.peak_bytes = top.bytes, .samples = {top}};
  const auto probe = [&](std::int64_t n) {
    const auto place = std::ranges::lower_bound(use.samples, n, {}, &DepthSample::n);
    if (n < 1 || place->n == n) return;
    if (const auto bytes = depth_at(n)) use.samples.insert(place, {n, *bytes});
  };
  if (top.n < static_cast<std::int64_t>(kFewestSamples)) return use;
  // Counts that are a power of two apart have the same low bits, so sizes such as `n & 8` do not differ between them.
  const auto step =
      static_cast<std::int64_t>(std::bit_floor<std::uint64_t>(std::max<std::int64_t>(1, (top.n - 1) / kSteps)));
  probe(std::clamp(top.n - (kSteps * step), std::int64_t{1}, kCheapCount + (top.n % kCheapCount)));
  if (use.samples.size() == 2 && top.bytes <= use.samples[0].bytes) {
    use.bytes_per_iteration = 0;
    return use;
  }
  for (std::int64_t k = 1; k < kSteps; ++k) probe(top.n - (k * step));
  if (use.samples.size() < kFewestSamples) return use;
  // Growth may have come out from under a deep call only at the very end.
  if (fit_growth(use.samples) == 0 && top.bytes > use.samples[use.samples.size() - 2].bytes + kNoise) {
    for (std::int64_t k = 1; k <= 3; ++k) probe(top.n - (k * std::max<std::int64_t>(1, step / 8)));
  }
  use.bytes_per_iteration = fit_growth(use.samples);
  return use;
}

}  // namespace crossgate
