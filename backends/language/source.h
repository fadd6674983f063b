// The text of a kernel file, and diagnostics that point into it.
#pragma once

#include <string>

namespace crossgate {

struct Source {
  std::string name;
  std::string text;
  /// Where the text starts, if it is only part of a file.
  int first_line = 1;
  int first_column = 1;

  /// Throws an InputError that shows file, line and column, then the line with a caret under `offset`.
  [[noreturn]] void fail(std::size_t offset, const std::string& message) const;
};

constexpr std::size_t kMaxSourceBytes = 1 << 20;
/// For blocks, parentheses, types and chains of operators alike.
constexpr int kMaxNesting = 200;

}  // namespace crossgate
