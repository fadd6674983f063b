// Standard output, and the live progress line on standard error.
#pragma once

#include <string>

namespace crossgate {

/// Throws EnvironmentError if it cannot be written.
void print(std::string_view text);
/// Whether standard output is a terminal, and NO_COLOR does not object.
bool wants_colour();

/// One line that is written over, and cleared at the end. It shows only on a terminal, so logs stay clean.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }
  void show(const std::string& text) const;

 private:
  int columns_ = 0;
};

}  // namespace crossgate
