// What LLVM's tools and its JIT linkers print when they fail.
#pragma once

#include "toolchains/system/text.h"

namespace crossgate {

/// The line that says what went wrong. It suits any tool that marks such a line with "error: ".
std::string headline(std::string_view output);
/// `lead` and then the headline, less what differs between two runs into one fault: names, numbers and addresses.
std::string signature_of(const std::string& lead, std::string headline);
/// Whether the headline says that LLVM does not support something, rather than that it broke.
bool declines_openly(const std::string& headline);
/// The operation of "Cannot select: t7: v2f32 = truncate t5"; or else nothing.
std::string unselected_node(const std::string& headline);

// From the dump of a crash. Each is empty if that does not say.
std::string running_pass(const std::string& output);
std::string function_at_hand(const std::string& output);
/// The first frames below the C library's and LLVM's own for reporting errors. They mean something only in one build.
std::string frames_of_crash(const std::string& output);

}  // namespace crossgate
