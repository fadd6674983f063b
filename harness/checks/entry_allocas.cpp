// Is every alloca in the entry block? This is a rule for our own backend only: other compilers put allocas elsewhere
// with good reason, and for them the measured growth decides.
#include "harness/checks/checks.h"

namespace crossgate {

void check_entry_allocas(const Job& job, const Evidence& /*evidence*/, CellResult& cell) {
  if (!job.is_ours()) return;
  const auto& findings = job.findings();
  const auto misplaced =
      std::ranges::find_if(findings, [](const IrFact& f) { return f.what <= IrFact::What::late_alloca; });
  if (misplaced == findings.end()) return;
  cell.failures.push_back({FailureKind::entry_alloca,
                           "an alloca is outside the entry block, so it takes more stack each time it runs",
                           {describe(*misplaced)}});
}

}  // namespace crossgate
