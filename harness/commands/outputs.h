// Keeps a command's outputs off the user's files.
#pragma once

#include "harness/commands/commands.h"

namespace crossgate {

using Inputs = std::set<fs::path>;

/// The files that the options name, and those that the cases do.
Inputs inputs_of(const Options& options, const Selection* selection = nullptr);

/// Throws InputError if writing `output` would replace one of them, by whatever name.
void refuse_input(const fs::path& output, const Inputs& inputs);
/// The same for each report that the options name. It also refuses one that is named like a case, a header or a suite's
/// settings, and two that share a file.
void check_reports(const Options& options, const Inputs& inputs);
/// Whether a person would take it for part of a suite.
bool is_named_like_source(const fs::path& file);

}  // namespace crossgate
