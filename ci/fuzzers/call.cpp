#include <tuple>

#include "harness/cases/signature.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace crossgate;
  try {
    const Signature signature = Signature::parse({"--call", {data, size}}, {"--call"});
    // Not `arguments`, which would spend the time on filling large tensors.
    for (const auto& parameter : signature.parameters) {
      for (const Formula& formula : parameter.values) std::ignore = formula.evaluate(1000, parameter.prim);
    }
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
