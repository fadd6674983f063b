#include "toolchains/messages/front_end.h"

namespace crossgate {

namespace {

/// Each compiler has its own words for it.
bool says_unknown_target(const std::string& line, const std::string& triple) {
  static const Strings complaints{"*unknown triple*",
                                  "*unknown architecture*",
                                  "*no available targets*",
                                  "*unable to get target*",
                                  "*could not find specification for*",
                                  "*target may not be installed*",
                                  "*triple is not supported*"};
  std::string text = replace_all(lower_case(line), triple, "triple");
  std::erase_if(text, [](char c) { return contains("'\"`:", {&c, 1}); });
  for (const char* word : {"unsupported", "unrecognized", "unrecognised", "invalid"})
    text = replace_all(text, word, "unknown");
  text = replace_all(text, "target triple", "triple");
  return matches_any(complaints, text);
}

}  // namespace

std::string unknown_target_in(const std::string& output, const std::string& triple) {
  for (const auto& line : split(output, "\n")) {
    if (says_unknown_target(line, triple)) return line;
  }
  return {};
}

FrontEndReport::FrontEndReport(const std::string& output)
    : crashed(contains(output, "PLEASE submit")), lacks_header(contains(output, "file not found")) {
  for (const auto& line : split(output, "\n")) {
    if (mistake.empty() && matches_any({"*:[0-9]*: *error: *"}, line)) mistake = line;
  }
}

}  // namespace crossgate
