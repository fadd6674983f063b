// Between a front end and opt: what the settings ask to be done to IR that was made for a JIT.
#pragma once

#include "harness/build/module.h"

namespace crossgate {

struct AdaptRequest {
  const Target* target = nullptr;
  const Llvm* llvm = nullptr;  ///< prints bitcode, and can then read it back
  std::string shown;           ///< the case
  std::optional<Signature> call;
  StubRules stubs;
  bool may_retarget = false;
  Limits limits;
};

/// Finds the function that a glob in the call means, retargets the IR, takes out inline assembly that has a stub, and
/// adds a caller for an entry that C cannot call. Most modules come back as they were. Throws InputError.
Module adapt(Module module, const AdaptRequest& request, const Workplace& workplace);

/// The addresses in the process that made the IR which could cause a failure of that kind.
std::vector<Hazard> baked_addresses(FailureKind failure, const Module& module, const Workplace& workplace);
/// The first few, each after a line end.
std::string list_of(const std::vector<Hazard>& hazards);

}  // namespace crossgate
