#include "toolchains/messages/gcc.h"

namespace crossgate {

Strings command_given(const std::string& output, const std::string& input) {
  Strings command;
  for (const auto& line : split(output, "\n")) {
    if (Strings words = split_words(line).value_or(Strings()); has(words, input)) command = std::move(words);
  }
  return command;
}

Strings included_headers(const std::string& output) {
  Strings headers;
  for (const auto& line : split(output, "\n")) {
    if (line.starts_with('.')) headers.push_back(line.substr(line.find(' ') + 1));
  }
  return headers;
}

bool defines_macro(const std::string& output, const std::string& macro) {
  return contains(output, "#define " + macro + " ");
}

bool lacks_cxx_compiler(const std::string& output) { return contains(output, "cc1plus"); }

}  // namespace crossgate
