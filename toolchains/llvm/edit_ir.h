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
/// Less those keywords and attributes, with their arguments. One that is a string has its quotes in `words`.
std::string without_words(std::string_view text, std::span<const std::string> words);
/// Less the metadata on its instructions, but for what places inline assembly.
std::string without_attachments(std::string_view text);
/// Every function and call has C's convention, and no call must be a tail call.
std::string with_plain_calls(std::string_view text);
/// Private functions become internal, so that they have symbols.
std::string with_named_functions(std::string_view text);
/// Those become private functions that take nothing, and must not be called.
std::string without_functions(std::string_view text, const std::set<std::string>& names);
/// Inline assembly with no operands becomes a call of an undefined function, if one of `patterns` matches its name.
/// That is "asm", a blank, and the assembly.
std::string with_calls_for_assembly(std::string_view text, const Strings& patterns);

}  // namespace crossgate
