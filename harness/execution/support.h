// Which ways of making a closure work, found by compiling and running one. No table says so.
#pragma once

#include "harness/execution/session.h"

namespace crossgate {

/// For llvm.init.trampoline. Found once for each command. Throws EnvironmentError if it could not be tried.
const Support& trampoline_support(Lane& lane, const Target& target, const Llvm& llvm);
/// One sentence on why it does not work.
std::string explain_lack(const Support& support);
/// A row for each strategy in each of these places.
std::vector<Support> closure_support(Session& session, const std::vector<std::pair<const Target*, const Llvm*>>& places,
                                     int threads);

}  // namespace crossgate
