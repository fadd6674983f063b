// The one migration of stored names. The first release named a case from the folder that was given, or from the nearest
// crossgate.toml, and stored no checks; that is how its cells are told from later ones.
#pragma once

#include "harness/cases/names.h"
#include "reports/model.h"

namespace crossgate {

/// Those of the cases that ran, less any that only the first release recorded.
std::set<std::string> current_names(const Report& stored);
/// Gives each case that only the first release recorded the name that it has now, unless another has that.
void migrate_first_release(Report& stored, const NameRoots& roots);
/// For where all that is known of the cases is a report that was made in the current folder.
NameRoots roots_of(const Report& later);

}  // namespace crossgate
