// What a passing grid does not show: checks that were not made, skips, findings that were allowed, and the like.
#pragma once

#include "reports/model.h"

namespace crossgate {

/// A line for each, with its cases or targets.
std::string footnotes(const Report& report);
/// A few lines of counts, however large the run.
std::string brief_footnotes(const Report& report);

}  // namespace crossgate
