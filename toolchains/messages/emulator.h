// What QEMU and the dynamic loader print when they, and not the program, go wrong.
#pragma once

#include "toolchains/system/text.h"

namespace crossgate {

/// The line with which QEMU gave up; empty if there is none.
std::string emulator_abort_in(const std::string& output);
/// Whether a program never came to run.
bool could_not_start_program(const std::string& output);
/// Whether a shared object could not be loaded for a reason that lies in the machine.
bool machine_refused_library(const std::string& output);

}  // namespace crossgate
