// Joins the reports of shards, or of the jobs of a matrix.
#pragma once

#include "reports/model.h"

namespace crossgate {

/// Each report comes with its file's name. Throws FormatError for a missing or repeated shard, or a repeated cell.
Report merge(const std::vector<std::pair<std::string, Report>>& reports);

}  // namespace crossgate
