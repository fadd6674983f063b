// A C function, in IR, that calls an entry of another convention.
#pragma once

#include "harness/build/stage.h"
#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

constexpr std::string_view kCaller = "crossgate_caller";

bool needs_caller(const Prototype& prototype);
/// It takes and gives what the entry does. Throws InputError if that is more than scalars and pointers.
IrFile write_caller(const Signature& call, const Prototype& prototype, const fs::path& directory);

}  // namespace crossgate
