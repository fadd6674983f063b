#include "harness/triage/shrink.h"

namespace crossgate {
namespace {

/// Where samples share a program, this many cost about as much as an empty one.
constexpr std::size_t kFirstTry = 12;

}  // namespace

std::size_t first_alike(const Suspect& suspect, const Samples& candidates) {
  std::size_t next = 0;
  const std::size_t most = suspect.screen.generator().samples_per_program;
  for (std::size_t size = std::min(kFirstTry, most); next < candidates.size(); size = std::min(2 * size, most)) {
    Samples tried;
    std::vector<std::size_t> positions;
    for (; next < candidates.size() && tried.size() < size; ++next) {
      if (!suits(*candidates[next], candidates[next]->traits(), suspect.site)) continue;
      tried.push_back(candidates[next]);
      positions.push_back(next);
    }
    const std::vector<Sign> signs = suspect.screen.signs(tried, suspect.site, &suspect.sign);
    const auto found = std::ranges::find(signs, suspect.sign);
    if (found != signs.end()) return positions[found - signs.begin()];
  }
  return candidates.size();
}

void shrink(Suspect& suspect, const std::function<bool()>& is_done) {
  // Going on from the step that worked leaves the ones that did not until the end of the pass.
  for (std::size_t next = 0;;) {
    Samples steps = suspect.sample->smaller();
    next = std::min(next, steps.size());
    std::ranges::rotate(steps, steps.begin() + next);
    const std::size_t found = first_alike(suspect, steps);
    if (found == steps.size()) return;
    suspect.sample = steps[found];
    next = (next + found) % steps.size();
    if (is_done()) return;
  }
}

}  // namespace crossgate
