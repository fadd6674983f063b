// The compile worker: the only program that is linked with LLVM. It may crash at any time; its caller expects that.
// backends/compile/compiler.cpp is the other end of each request.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace crossgate::worker {

using Request = std::span<const std::string>;
using Fields = std::vector<std::string>;

/// input, output, triple to assume, cpu, features, ABI, level, "opt" or "". Answers "ok", or nothing.
Fields compile(Request request);
/// input. Answers its triple and data layout, or nothing.
Fields read_header(Request request);
/// input. Answers "ok" and then rows of six fields, or "unreadable", a line and a message.
Fields inspect(Request request);
/// input, function. Answers its result's type, and for each parameter its type, its role and "read" or ""; or nothing.
Fields read_prototype(Request request);
/// triple, features, bytes in hexadecimal. Answers the instruction, or nothing.
Fields disassemble(Request request);

}  // namespace crossgate::worker
