#include "harness/cell/marked_run.h"

#include "harness/cell/vector_length.h"
#include "harness/cell/verdict.h"
#include "harness/run/runner.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

void read_marks(std::string_view printed, bool has_ended, std::vector<std::size_t>& steps_done) {
  for (auto end = printed.find('\n'); end != std::string_view::npos; end = printed.find('\n')) {
    steps_done.push_back(printed.find_first_not_of('.'));
    printed.remove_prefix(end + 1);
  }
  if (!has_ended) steps_done.push_back(std::min(printed.find_first_not_of('.'), printed.size()));
}

void run_all(Runner& runner, Invocation invocation, const Signature& call, std::size_t samples,
             std::vector<std::size_t>& steps_done) {
  while (steps_done.size() < samples) {
    const std::size_t first = steps_done.size();
    invocation.arguments = call.arguments(static_cast<std::int64_t>(first));
    const Observation seen = runner.run(invocation);
    const std::string& printed = seen.process.standard_output;
    read_marks(printed, first + std::ranges::count(printed, '\n') >= samples, steps_done);
  }
  steps_done.resize(samples);
}

}  // namespace

MarkedRun run_marked(const Cell& cell, Session& session, std::size_t samples, std::chrono::milliseconds patience) {
  FrontEndRuns front_end_runs;
  BuildContext context(cell, session.toolbox, front_end_runs, nullptr);
  context.settings.apply({"call", "i32 run(i32 n)"});
  context.rough_time_limit = patience;
  MarkedRun run{cell.result};
  const auto has_failed = [&](const char* step, const auto& built) {
    record_build(step, std::get_if<BuildFailure>(&built), run.result);
    return !run.result.failures.empty();
  };

  prepare_to_run(context);
  const Built<Module> module = produce(context);
  if (has_failed("compile", module)) return run;
  const Built<Objects> compiled = compile(std::get<Module>(module), context);
  if (has_failed("compile", compiled)) return run;
  const Expectation& expectation = std::get<Module>(module).expectation;
  const auto& objects = std::get<Objects>(compiled);

  const CodegenOptions& codegen = context.settings.codegen;
  const Strings emulator = find_runner(
      context.target(), codegen.cpu,
      context.target().vector_option.empty() ? 0 : vector_length_of(context.target(), codegen, {}, objects).chosen);
  const Entry entry = find_entry(expectation, objects, context);
  Invocation invocation = invocation_of(entry, expectation, objects, context);
  invocation.time_limit = kRoughRunLimit + patience;
  if (const std::optional<Image> image = link_quickly(objects, entry, expectation, context)) {
    try {
      WarmRunner runner(*image, emulator, context);
      run_all(runner, invocation, *expectation.call, samples, run.steps_done);
      return run;
    } catch (const EnvironmentError&) {
      // The long-lived guest was lost, and with it what the program printed.
      run.steps_done.clear();
    }
  }
  const Built<Image> image = link(objects, entry, expectation, context);
  if (has_failed("link", image)) return run;
  FreshRunner runner(std::get<Image>(image), emulator, context);
  // So that a crash is not run a second time.
  invocation.catch_faults = true;
  run_all(runner, invocation, *expectation.call, samples, run.steps_done);
  return run;
}

}  // namespace crossgate
