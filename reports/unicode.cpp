#include "reports/unicode.h"

#include <nlohmann/json.hpp>

#include "reports/terminal.h"

namespace crossgate {

std::string valid_utf8(const std::string& bytes) {
  using nlohmann::json;
  return json::parse(json(bytes).dump(-1, ' ', false, json::error_handler_t::replace));
}

std::string displayable(const std::string& bytes) {
  std::string text = valid_utf8(printable(bytes));
  // XML has no place for U+FFFE and U+FFFF.
  for (auto at = text.find("\xEF\xBF"); at != std::string::npos; at = text.find("\xEF\xBF", at + 1)) {
    if (text[at + 2] == '\xBE' || text[at + 2] == '\xBF') text[at + 2] = '\xBD';
  }
  return text;
}

}  // namespace crossgate
