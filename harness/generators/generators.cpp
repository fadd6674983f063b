#include "harness/generators/generators.h"

#include <fmt/core.h>

namespace crossgate {

const Strings& generator_names() {
  static const Strings names{"kernels", "closures", "frames"};
  return names;
}

Specimen generate(const std::string& generator, std::uint64_t seed, std::uint64_t serial) {
  const Strings& names = generator_names();
  Random random(seed, (serial * names.size()) + (std::ranges::find(names, generator) - names.begin()));
  const std::string stem = fmt::format("{}-{}-{}", generator, seed, serial);
  if (generator == "closures") return {stem + ".kern", generate_closure(random)};
  if (generator == "kernels")
    return {stem + ".kern", random.percent(25) ? generate_graph(random) : generate_kernel(random)};
  const Frames frames = generate_frames(random);
  return {stem + ".ll", frames.text(), frames};
}

}  // namespace crossgate
