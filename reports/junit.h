// JUnit XML, as Jenkins and GitLab read it: a suite for each target, and a test for each cell.
#pragma once

#include "reports/model.h"

namespace crossgate {

std::string write_junit(const Report& report);

}  // namespace crossgate
