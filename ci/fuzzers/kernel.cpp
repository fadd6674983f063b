// Kernels, graphs and schedules: whatever is accepted must lower too.
#include "backends/lowering/lower.h"
#include "harness/cases/case.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace crossgate;
  static const std::vector<Target> targets = load_targets({});
  try {
    Case loaded{.shown = "input"};
    read_kernel(loaded, {data, size});
    lower(loaded.graph ? loaded.graph->scheduled(targets[0], {}, {}) : *loaded.program, targets[0], {});
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
