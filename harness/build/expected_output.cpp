#include "harness/build/expected_output.h"

namespace crossgate {
namespace {

fs::path file_beside(const fs::path& source, const Target& target) {
  const std::string stem = source.parent_path() / source.stem();
  const std::string order = target.big_endian ? ".big-endian" : ".little-endian";
  for (const std::string& file : {source.string() + ".expected", stem + ".expected", stem + ".reference_output" + order,
                                  stem + ".reference_output"}) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file, ignored))) return file;
  }
  return {};
}

/// llvm-test-suite appends the line, even to output that does not end one.
std::optional<int> take_exit_line(std::string& text) {
  constexpr std::string_view kMark = "exit ";
  const auto at = text.rfind(kMark);
  const auto status = at == std::string::npos
                          ? std::nullopt
                          : parse_number<int>(trim(std::string_view(text).substr(at + kMark.size())));
  if (status) text.erase(at);
  return status;
}

}  // namespace

std::optional<ExpectedOutput> find_expected_output(const fs::path& source, const fs::path& named,
                                                   const Target& target) {
  const fs::path file = named.empty() ? file_beside(source, target) : named;
  if (file.empty()) return std::nullopt;
  require_regular_file(file);
  ExpectedOutput expected{file, read_text(file)};
  expected.has_both_streams = contains(file.filename().string(), ".reference_output");
  if (expected.has_both_streams) expected.exit_status = take_exit_line(expected.text);
  return expected;
}

}  // namespace crossgate
