// What reading a changed module can say against it. A control that passes is no proof, since it can pass by luck.
#pragma once

#include <map>
#include <set>

#include "harness/cell/session.h"

namespace crossgate {

struct IrGuard {
  /// `text` is IR that `llvm` can read.
  IrGuard(const std::string& text, const Llvm& llvm, Session& session);

  /// Whether it has no more signs of undefined behaviour than `earlier`, and the same prototype for each function that
  /// it declares, or that is in `outside`. Other code calls those.
  [[nodiscard]] bool is_no_worse_than(const IrGuard& earlier, const std::set<std::string>& outside) const;

  std::map<std::string, int> doubts;
  std::map<std::string, std::string> prototypes;
  std::set<std::string> declared;
  bool may_read_unwritten = false;  ///< memory that is on the heap, or in an alloca that could not be promoted
};

/// Runs one of an LLVM's tools on modules, and gives the module that it writes. Nothing if it fails.
std::optional<std::string> rewrite_ir(const Llvm& llvm, const char* tool, const Strings& arguments,
                                      const Strings& texts, Session& session);

}  // namespace crossgate
