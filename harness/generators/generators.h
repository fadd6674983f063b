// The generators that there are.
#pragma once

#include "harness/generators/generator.h"

namespace crossgate {

const std::vector<Generator>& all_generators();
Strings generator_names();
const Generator& generator_named(const std::string& name);

/// The samples of one program.
struct Generated {
  std::string stem;  ///< such as "frames-1-17", from the generator, the seed and the serial number
  Samples samples;
};

/// The same arguments give the same program on every machine, whatever other generators there are.
Generated generate(const Generator& generator, std::uint64_t seed, std::uint64_t serial);

}  // namespace crossgate
