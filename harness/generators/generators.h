// Generators of cases that are free of undefined behaviour and know their right answer.
#pragma once

#include <optional>
#include <string>

#include "harness/generators/frames.h"
#include "harness/generators/random.h"

namespace crossgate {

/// Loops, branches, buffers, parallel work and packed calls, some of which fail.
std::string generate_kernel(Random& random);
/// A graph of small, odd shapes, with a random legal schedule for each task.
std::string generate_graph(Random& random);
/// A closure of a random signature, which gcc's code calls.
std::string generate_closure(Random& random);

/// One generated case.
struct Specimen {
  std::string name;  ///< such as "frames-1-17.ll", from the generator, the seed and the serial number
  std::string text;
  std::optional<Frames> frames;  ///< what the text was written from, if it is IR
};

const Strings& generator_names();
/// The same arguments give the same case on every machine.
Specimen generate(const std::string& generator, std::uint64_t seed, std::uint64_t serial);

}  // namespace crossgate
