// The JSON report and the baseline. reports/report.schema.json describes them.
#pragma once

#include "reports/model.h"

namespace crossgate {

std::string write_json(const Report& report);
/// Only its cells.
std::string write_baseline(const Report& baseline);
/// Either of those, from any release. Throws FormatError, naming `file`.
Report read_json(std::string_view text, const std::string& file);

}  // namespace crossgate
