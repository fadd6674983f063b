#include "harness/triage/shrink.h"

namespace crossgate {
namespace {

/// Where samples share a program, this many cost about as much as an empty one.
constexpr std::size_t kFirstTry = 12;

}  // namespace

std::size_t first_alike(const FailingSample& failing, const Samples& candidates) {
  std::size_t next = 0;
  const std::size_t most = failing.screen.generator().samples_per_program;
  for (std::size_t size = std::min(kFirstTry, most); next < candidates.size(); size = std::min(2 * size, most)) {
    Samples tried;
    std::vector<std::size_t> positions;
    for (; next < candidates.size() && tried.size() < size; ++next) {
      if (!suits(*candidates[next], candidates[next]->traits(), failing.site)) continue;
      tried.push_back(candidates[next]);
      positions.push_back(next);
    }
    const std::vector<SampleSignature> signatures = failing.screen.signatures(tried, failing.site, &failing.signature);
    const auto found = std::ranges::find(signatures, failing.signature);
    if (found != signatures.end()) return positions[found - signatures.begin()];
  }
  return candidates.size();
}

void shrink(FailingSample& failing, const std::function<bool()>& is_done) {
  // Going on from the step that worked leaves the ones that did not until the end of the pass.
  for (std::size_t next = 0;;) {
    Samples steps = failing.sample->smaller();
    next = std::min(next, steps.size());
    std::ranges::rotate(steps, steps.begin() + next);
    const std::size_t found = first_alike(failing, steps);
    if (found == steps.size()) return;
    failing.sample = steps[found];
    next = (next + found) % steps.size();
    if (is_done()) return;
  }
}

}  // namespace crossgate
