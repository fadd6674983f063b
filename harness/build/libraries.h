// The libraries that a compiler's driver would add to a link, told from the symbols that the objects use.
#pragma once

#include "harness/build/link_request.h"

namespace crossgate {

/// Arguments for gcc. Throws EnvironmentError if the target lacks one, unless the case links libraries of its own.
Strings libraries_for(const LinkRequest& request);

/// What to install for C++.
Strings cxx_packages(const Target& target);
/// Throws EnvironmentError, naming those.
void require_cxx_library(const Target& target);

}  // namespace crossgate
