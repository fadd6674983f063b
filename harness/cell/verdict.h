// From the checks' outcomes to a cell's result. All of this is pure.
#pragma once

#include "harness/checks/checks.h"

namespace crossgate {

/// One for each of `all_checks`.
std::vector<Outcome> run_checks(const Expectation& expectation, const Facts& facts, const Observations& observations);
/// Whether they would make neither a failure nor an error.
bool all_pass(const std::vector<Outcome>& outcomes);

/// For a program with no guest runtime in it: says that this is why the checks that need one could not tell.
void explain_missing_runtime(std::vector<Outcome>& outcomes);

/// What was measured, whatever the verdict.
void record_figures(const Expectation& expectation, const Facts& facts, const Observations& observations,
                    CellResult& result);
/// Each outcome, the failures, and the checks not made. Throws InputError, which names `shown`, or EnvironmentError if
/// a doubt leaves no verdict.
void record_outcomes(const std::vector<Outcome>& outcomes, const FailureKinds& allowed, const std::string& shown,
                     CellResult& result);
/// `step` is "compile" or "link", which count as checks. If one failed, no later check could tell.
void record_build(const std::string& step, const BuildFailure* failure, CellResult& result);
/// A failure that only a shortcut showed is no verdict, but may be a race that is worth a second look.
void note_unconfirmed(const std::vector<Outcome>& outcomes, CellResult& result);
/// By its failures, and those that its case expects. It also cuts a long output short.
void decide_status(const std::optional<ExpectedFailure>& expected, CellResult& result);

}  // namespace crossgate
