// From the checks' outcomes to a cell's result. All of this is pure.
#pragma once

#include "harness/checks/checks.h"

namespace crossgate {

/// One for each of `all_checks`.
std::vector<Outcome> run_checks(const Expectation& expectation, const Facts& facts, const Observations& observations);
/// Whether they would make neither a failure nor an error.
bool all_pass(const std::vector<Outcome>& outcomes);

std::vector<Failure> failures_in(const std::vector<Outcome>& outcomes);

/// What was measured, whatever the verdict.
void record_figures(const Expectation& expectation, const Facts& facts, const Observations& observations,
                    CellResult& result);
/// Each outcome, the failures, and the checks not made.
void record_outcomes(const std::vector<Outcome>& outcomes, const FailureKinds& allowed, CellResult& result);
/// `step` is "compile" or "link", which count as checks. If one failed, no later check could tell.
void record_build(const std::string& step, const BuildFailure* failure, CellResult& result);
/// A failure that only a shortcut showed is no verdict, but may be a race that is worth a second look.
void note_unconfirmed(const std::string& shortcut, const std::vector<Failure>& failures, CellResult& result);
/// By its failures, and those that its case expects. It also cuts a long output short.
void decide_status(const std::optional<ExpectedFailure>& expected, CellResult& result);

}  // namespace crossgate
