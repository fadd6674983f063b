#pragma once

#include <string>

namespace crossgate {

/// Bytes that are not UTF-8 become U+FFFD, as they do in a JSON report.
std::string valid_utf8(const std::string& bytes);
/// Valid UTF-8 that XML and Markdown can hold, with control characters made visible.
std::string displayable(const std::string& bytes);

}  // namespace crossgate
