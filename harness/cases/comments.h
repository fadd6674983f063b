// What a case says in its comments.
#pragma once

#include "harness/cases/directive.h"

namespace crossgate {

/// Every line that starts with "CROSSGATE:", in any letter case, after any comment marks. Throws InputError for a line
/// that is meant as a directive and is not one, such as one with no colon or one after code. Prose is left alone.
std::vector<Directive> read_directives(std::string_view text, const std::string& file, const fs::path& directory);
/// Less the lines that `read_directives` reads.
std::string without_directives(std::string_view text);
/// The first comment line that is no directive.
std::string read_description(std::string_view text);
/// The comment, in the style of a file with this extension, that holds a directive.
std::string directive_line(const fs::path& file, const std::string& text);

}  // namespace crossgate
