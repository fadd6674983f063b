// Markdown, for a pull request or a job summary.
#pragma once

#include "reports/terminal.h"

namespace crossgate {

std::string write_markdown(const Report& report);
/// The first row is the headings.
std::string markdown_table(const Table& table);

}  // namespace crossgate
