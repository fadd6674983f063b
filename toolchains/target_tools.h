// The programs on this machine that build for a target and run its code.
#pragma once

#include "toolchains/target.h"

namespace crossgate {

/// "sudo apt-get install ...", as the end of a message about something missing.
std::string install_hint(const Strings& packages);

bool runs_natively(const Target& target);
/// The first of those words of /proc/cpuinfo that this machine lacks, if it runs the code itself; or else nothing.
std::string lacking_host_flag(const Target& target, const Strings& flags);
/// The command, with its program found. These throw EnvironmentError, naming the package to install.
Strings find_gcc(const Target& target);
/// Empty where the host runs the code itself. `cpu` is LLVM's name for the processor, and may be empty.
Strings find_runner(const Target& target, const std::string& cpu, int vector_bits = 0);
/// One of the binutils or libraries that go with the target's gcc.
std::string find_gcc_program(const Target& target, const std::string& name);
std::string find_gcc_library(const Target& target, const std::string& name);

/// What makes clang keep to the ABI that the target's gcc and C library were built for, whatever its own default is.
Strings clang_flags_to_match_gcc(const Target& target);

/// "native", or what the runner says of itself.
std::string runner_version(const Target& target);
/// Changes whenever the program is replaced.
std::string identity_of(const fs::path& program);
/// The first line that `--version` prints.
std::string version_line(const std::string& program, const std::string& otherwise = "unknown");

}  // namespace crossgate
