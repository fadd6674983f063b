// The shrinker for generated samples. It stays within the generator, so every step is a correct program.
#pragma once

#include "harness/triage/screen.h"

namespace crossgate {

/// A sample that fails somewhere.
struct FailingSample {
  Screen screen;
  std::string origin;  ///< the program that it came from
  SamplePtr sample;
  Site site;
  SampleSignature signature;
};

/// The first of the candidates that fails as that one does; or their number if there is none.
std::size_t first_alike(const FailingSample& failing, const Samples& candidates);

/// Makes its sample smaller until nothing smaller fails, or `is_done` says so after a step.
void shrink(FailingSample& failing, const std::function<bool()>& is_done);

}  // namespace crossgate
