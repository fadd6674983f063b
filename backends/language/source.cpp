#include "backends/language/source.h"

#include <fmt/core.h>

#include <algorithm>

#include "toolchains/system/errors.h"

namespace crossgate {

void Source::fail(std::size_t offset, const std::string& message) const {
  constexpr std::size_t kContext = 100;
  const std::string_view before = std::string_view(text).substr(0, offset);
  const std::size_t line_start = before.rfind('\n') + 1;
  const std::size_t start = std::max(line_start, offset - std::min(offset, kContext));
  const std::size_t end = std::min({text.find_first_of("\r\n", offset), offset + kContext, text.size()});
  std::string indent;
  for (const char c : before.substr(start)) {
    const bool continues_character = (c & 0xC0) == 0x80;
    if (!continues_character) indent += c == '\t' ? '\t' : ' ';
  }
  throw InputError(fmt::format("{}:{}:{}: {}\n  {}\n  {}^", name, std::ranges::count(before, '\n') + first_line,
                               offset - line_start + first_column, message, text.substr(start, end - start), indent));
}

}  // namespace crossgate
