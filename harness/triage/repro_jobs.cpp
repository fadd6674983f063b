#include "harness/triage/repro_jobs.h"

#include <fmt/core.h>

#include "harness/build/jit_link.h"
#include "harness/run/wire.h"

namespace crossgate {

FailedRun::FailedRun(const Trace& trace) {
  const Expectation& expectation = trace.expectation;
  const Observations unlinked{
      .main = {.n = expectation.n, .reference = trace.memo->references.at(expectation.n, expectation)}};
  const Observations& all = trace.observations ? *trace.observations : unlinked;
  const Observation* failed = &all.main;
  for (const Observation& other : all.others) {
    const auto& failures = trace.result.failures;
    if (!failures.empty() && failures[0].n == other.n) failed = &other;
  }
  n = failed->n;
  demands = demands_on(expectation, trace.facts.value(), *failed, failed == &all.main ? all.witness : nullptr);
  has_report = expectation.signal == 0 && (expectation.call || failed->has_report || failed->scribbled);
}

JitCommand jit_command_of(const Trace& trace) {
  return jit_command(trace.setup->link_request(trace.objects.value(), trace.expectation.call));
}

void write_job(const Trace& trace, std::int64_t n, const Demands& demands, std::int64_t stack_bytes,
               const fs::path& directory, const JobNames& names) {
  const Expectation& expectation = trace.expectation;
  Invocation invocation = trace.invocation.value();
  if (expectation.call) invocation.arguments = expectation.call->arguments(n);
  invocation.stack_bytes = stack_bytes;
  // A program may look at how its signals are handled, so they are caught only if one has to be described.
  invocation.catch_faults = expectation.signal == 0 &&
                            (expectation.call || (trace.observations && trace.observations->main.report.signal != 0));
  // One run has to give the depth, so there is paint wherever that may be.
  const FailureKinds kinds = trace.result.kinds();
  if (expectation.max_stack || kinds.contains(FailureKind::stack_growth)) {
    for (guest::job_stack& stack : invocation.stacks) stack.paint_depth = guest::MOST_PAINT;
  }
  JobImage image{names.to_top + "built/module.so", trace.image && trace.image->elf.executable_stack};
  if (is_jit(trace.setup->place.link_mode)) {
    JitCommand linker = jit_command_of(trace);
    for (std::string& object : linker.objects) object = names.to_top + names.files.at(object);
    image.jit_image = names.to_top + names.files.at(trace.setup->workplace.file("image.jit"));
    image.jit_linker = linker.argv("-");
    image.jit_linker[0] = names.to_top + "built/jit-link";
  }
  write_file(directory / fmt::format("job-{}.bin", n), encode_job(invocation, image, trace.setup->target()));
  write_file(directory / fmt::format("checks-{}.txt", n), encode_demands(demands, invocation.arguments));
}

}  // namespace crossgate
