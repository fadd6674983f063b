// One self-contained page. It carries the JSON report, and its script draws everything from that as text nodes.
#pragma once

#include "reports/model.h"

namespace crossgate {

std::string write_html(const Report& report);

}  // namespace crossgate
