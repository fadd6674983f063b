// Does the image ask for an executable stack? It gets one only then.
#include "harness/checks/checks.h"

namespace crossgate {

void check_executable_stack(const Job& job, const Evidence& /*evidence*/, CellResult& cell) {
  cell.executable_stack = job.image_facts.executable_stack;
  // Our own backend has no need of one, unless LLVM marks the object because it uses the intrinsic.
  const bool needless = job.is_ours() && job.settings.lowering.closures == ClosureStrategy::pool;
  if (!job.image_facts.executable_stack || !(needless || job.settings.forbids_executable_stack)) return;
  cell.failures.push_back(
      {FailureKind::exec_stack, "the image asks for an executable stack, which hardened systems refuse"});
}

}  // namespace crossgate
