// From the paths that were given to the cases under them, with their names and their suites' settings.
#pragma once

#include "harness/cases/case.h"
#include "harness/cases/names.h"

namespace crossgate {

/// What a baseline calls its cases.
struct RecordedNames {
  fs::path baseline;
  std::set<std::string> names;
};

struct FoundCases {
  std::vector<Case> cases;
  Strings covered;      ///< the names that the paths stand for, as in a Scope
  Strings passed_over;  ///< sources that have no compiler
  NameRoots roots;      ///< under a baseline
};

/// `paths` are files, folders, or names in the bundled suite; none means all of that. Under a baseline all cases but
/// the bundled ones are named from one root, which is that of its own names. A file that cannot be loaded is a case
/// with a `problem`. Throws InputError for a wrong path or crossgate.toml.
FoundCases find_cases(const CaseLoader& loader, const Strings& paths,
                      const std::optional<RecordedNames>& recorded = {});

}  // namespace crossgate
