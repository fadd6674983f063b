// What a case must print, from a file in the conventions of llvm-test-suite or c-testsuite.
#pragma once

#include "harness/cases/plan.h"

namespace crossgate {

struct ExpectedOutput {
  fs::path file;
  std::string text;
  std::optional<int> exit_status;
  bool has_both_streams = false;  ///< llvm-test-suite records standard error with the output
};

/// The file that is `named`, or else one beside the case.
std::optional<ExpectedOutput> find_expected_output(const fs::path& source, const fs::path& named, const Target& target);

}  // namespace crossgate
