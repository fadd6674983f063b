// Settings that are given more than once.
#pragma once

#include "harness/cases/directive.h"

namespace crossgate {

/// For the directives of one place: a file, a table of a crossgate.toml, or the command line. Lists are joined, and
/// one with conditions goes after one with none, to override it. Throws InputError if one would undo another.
std::vector<Directive> merge_repeats(const std::vector<Directive>& directives);

/// For the directives of several places, in order: those that still have an effect, which may then share one place.
std::vector<Directive> without_overridden(const std::vector<Directive>& directives);

}  // namespace crossgate
