#include "toolchains/messages/emulator.h"

namespace crossgate {

std::string emulator_abort_in(const std::string& output) {
  // QEMU's assertions name a file of its own source.
  static const Strings gave_up{"qemu-*: *.c*:[0-9]*: Assertion*", "ERROR:*.c*:[0-9]*: *", "qemu: fatal: *"};
  for (const auto& line : split(output, "\n")) {
    if (matches_any(gave_up, line)) return line;
  }
  return {};
}

bool could_not_start_program(const std::string& output) {
  return matches_any({"*: error while loading shared libraries: *", "qemu-*: *", "*: version `*' not found *"}, output);
}

bool machine_refused_library(const std::string& output) {
  return matches_any(
      {"*cannot open shared object file*", "*failed to map segment*", "*cannot enable executable stack*"}, output);
}

}  // namespace crossgate
