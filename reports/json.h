// The JSON report. reports/report.schema.json describes it.
#pragma once

#include "reports/model.h"

namespace crossgate {

std::string write_json(const Report& report);
/// Throws FormatError, naming `file`.
Report read_json(std::string_view text, const std::string& file);

}  // namespace crossgate
