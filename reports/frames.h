// A chain of frames: as lines of text, and beside an earlier one.
#pragma once

#include "reports/model.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// "walk", or "snprintf and below, in libc.so.6".
std::string name_of(const StackFrame& frame);
/// "the main thread" or "thread 2".
std::string thread_name(std::int64_t thread);
/// A heading, and a line for each frame with its bytes. A long chain keeps its largest frames, and says that it is cut.
Strings peak_lines(const std::vector<StackFrame>& frames, std::int64_t thread, std::optional<std::int64_t> n);
/// The same with no bytes. A long one keeps its innermost frames.
Strings backtrace_lines(const std::vector<StackFrame>& frames, std::int64_t thread);

/// The bytes of the module's own frames.
std::int64_t own_bytes(const std::vector<StackFrame>& frames);

/// That function's among `frames`; if there is none, one whose count and bytes are 0.
StackFrame namesake_in(const std::vector<StackFrame>& frames, const StackFrame& frame);

}  // namespace crossgate
