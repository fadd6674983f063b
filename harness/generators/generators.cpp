#include "harness/generators/generators.h"

#include <fmt/core.h>

#include "harness/generators/abi/generator.h"
#include "harness/generators/frames/frames.h"
#include "harness/generators/kernels/generator.h"
#include "harness/generators/operations/generator.h"
#include "toolchains/system/cache.h"

namespace crossgate {

const std::vector<Generator>& all_generators() {
  static const std::vector<Generator> generators{kernel_generator(), closure_generator(), frames_generator(),
                                                 operations_generator(), abi_generator()};
  return generators;
}

Strings generator_names() {
  Strings names;
  for (const Generator& generator : all_generators()) names.push_back(generator.name);
  return names;
}

const Generator& generator_named(const std::string& name) {
  return all_generators().at(std::ranges::find(all_generators(), name, &Generator::name) - all_generators().begin());
}

Generated generate(const Generator& generator, std::uint64_t seed, std::uint64_t serial) {
  Generated made{fmt::format("{}-{}-{}", generator.name, seed, serial)};
  Random random(parse_number<std::uint64_t>(fingerprint(made.stem).substr(0, 16), 16).value(), 0);
  while (made.samples.size() < generator.samples_per_program) made.samples.push_back(generator.make(random, serial));
  return made;
}

}  // namespace crossgate
