#include "harness/commands/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "reports/terminal.h"
#include "toolchains/system/errors.h"
#include "toolchains/system/files.h"

namespace crossgate {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0 && variable("TERM") != "dumb"; }

}  // namespace

void print(std::string_view text) {
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  // A reader such as `head` may leave early, and that is no error.
  if (!written && errno != EPIPE) throw EnvironmentError("cannot write to standard output: " + last_error());
}

bool wants_colour() { return is_terminal(STDOUT_FILENO) && variable("NO_COLOR").empty(); }

ProgressLine::ProgressLine() {
  winsize size{};
  if (is_terminal(STDERR_FILENO))
    columns_ = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void ProgressLine::show(const std::string& text) const {
  if (columns_ > 0) std::fputs(("\r\033[K" + printable(text).substr(0, columns_ - 1)).c_str(), stderr);
}

}  // namespace crossgate
