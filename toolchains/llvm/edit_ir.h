// Changes to IR text that LLVM has read. They are made on the text, so that an older LLVM can still read it, and every
// line keeps its number.
#pragma once

#include <set>

#include "toolchains/system/text.h"

namespace crossgate {

/// As it stands between quotes.
std::string escaped(std::string_view text);
/// `@name`, quoted if it has to be.
std::string global_name(std::string_view name);

/// Less its triple, its layout, its module-level assembly, and the attributes and flags that name a processor or an
/// ABI.
std::string without_target(std::string_view text);
/// Those become private functions that take nothing, and must not be called.
std::string without_functions(std::string_view text, const std::set<std::string>& names);
/// Inline assembly with no operands becomes a call of an undefined function, if one of `patterns` matches its name.
/// That is "asm", a blank, and the assembly.
std::string with_calls_for_assembly(std::string_view text, const Strings& patterns);

}  // namespace crossgate
