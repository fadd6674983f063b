// The part of the C library that the long-lived guest can offer exactly as a new process has it.
#pragma once

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// These keep all their state in libc's own variables and heap. None reaches a file by name, a thread, a signal's
/// handler, the environment or the locale.
const Strings& known_libc_names();

/// Writes a library that the linker reads far sooner than the real one. It has that one's name, and those of the known
/// symbols that it defines, each at the version that a program would get. Returns those symbols.
Strings build_stand_in(const Strings& gcc, const fs::path& library, const fs::path& stand_in);

}  // namespace crossgate
