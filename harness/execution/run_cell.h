#pragma once

#include "harness/execution/job.h"

namespace crossgate {

/// Builds, runs and judges a job. Throws InputError or EnvironmentError where there can be no verdict.
CellResult run_job(Job& job);

/// The same for a cell. Whatever goes wrong becomes part of its result; only Interrupted is thrown.
/// If `artifacts` is not empty, a cell that goes wrong leaves its files in a folder under it.
CellResult run_cell(const Cell& planned, Lane& lane, SharedWork& shared, const fs::path& artifacts = {});

/// A case that exists only as text. `name` is its file name, which gives its form.
Case case_from_text(Lane& lane, const std::string& name, const std::string& text,
                    const std::vector<Directive>& options = {});
/// Runs a case on one cell, whatever its own axes say.
CellResult run_on(const Case& source, const Place& place, Lane& lane);

}  // namespace crossgate
