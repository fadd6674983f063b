#include <tuple>

#include "harness/cases/comments.h"
#include "harness/cases/settings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace crossgate;
  static const std::vector<Target> targets = load_targets({});
  try {
    read_description({data, size});
    Settings settings;
    for (const Directive& directive : read_directives({data, size}, "input", {})) {
      directive.check_conditions(targets);
      settings.apply(directive);
    }
    if (settings.expect) std::ignore = settings.expect->evaluate(settings.n, Prim::i64);
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
