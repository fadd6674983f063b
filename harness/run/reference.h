// The right answer for one call of a kernel: the interpreter's, with callees that behave as the guest's stubs do.
#pragma once

#include "backends/interpreter/interpreter.h"
#include "harness/build/expectation.h"
#include "harness/guest/protocol.h"
#include "toolchains/system/memo.h"

namespace crossgate {

struct Reference {
  std::vector<Reply> replies;  ///< one for each repeat
  std::vector<Tensor> tensors;
  Totals totals;
  std::uint64_t digest = 0;
  std::vector<guest::logged_call> log;
  std::vector<HandleCounts> callees;  ///< in the program's order
};

/// The stub's behaviour for each of the program's callees, as the guest takes it, less the name.
std::vector<guest::job_callee> stubs_of(const Program& program, const RuntimeOptions& runtime);
guest::job_callee stub_of(const CalleeRule& rule, TypeIndex usual_result);

/// The answers of one case's model, each worked out once for all its cells.
class References {
 public:
  /// Null if there is no model. Throws InputError if the call has no single right answer at that count.
  const Reference* at(std::int64_t n, const Expectation& expectation);

 private:
  Memo<std::string, Reference> known_;
};

}  // namespace crossgate
