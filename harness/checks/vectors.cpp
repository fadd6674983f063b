// Where a case asks: does the object really hold vector arithmetic?
#include "harness/checks/checks.h"

namespace crossgate {

void check_vectors(const Job& job, const Evidence& /*evidence*/, CellResult& cell) {
  if (!job.settings.wants_vectors) return;
  if (job.target.vector_patterns.empty()) {
    cell.unchecked.emplace_back("vector instructions, which the target's data file does not describe");
    return;
  }
  const std::string listing =
      run_tool({linked_llvm().tool("llvm-objdump"), "-d", "--no-show-raw-insn", "--no-leading-addr", job.objects[0]});
  const auto is_vector = [&](std::string_view line) {
    return matches_any(job.target.vector_patterns, join(split(line, " \t"), " "));
  };
  if (std::ranges::none_of(lines_of(listing), is_vector)) {
    cell.failures.push_back({FailureKind::compile,
                             "the object holds no vector arithmetic",
                             {"looked for: " + join(job.target.vector_patterns, " | ")}});
  }
}

}  // namespace crossgate
