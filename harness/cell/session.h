// What the cells of one command share.
#pragma once

#include "harness/build/toolbox.h"
#include "harness/cases/plan.h"

namespace crossgate {

/// Threads may share all of it. Once cells are running, the catalogue needs its mutex.
struct Session {
  explicit Session(const std::vector<fs::path>& target_files) : targets(load_targets(target_files)) {}

  /// For cases that take these options after their own directives.
  CaseLoader loader(const std::vector<Directive>& options);
  /// A case that exists only as text. `name` is its file name, which gives its form.
  Case case_from_text(const std::string& name, const std::string& text, const std::vector<Directive>& options = {});

  const std::vector<Target> targets;
  Catalogue catalogue{targets};
  std::mutex catalogue_mutex;
  Toolbox toolbox;
  /// By target, LLVM, and whether it was found with no shortcut.
  Memo<std::tuple<const Target*, const Llvm*, bool>, Support> trampoline_support;
};

}  // namespace crossgate
