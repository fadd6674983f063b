#include "harness/run/samples.h"

namespace crossgate {
namespace {

void read_marks(std::string_view printed, bool has_ended, std::vector<std::size_t>& steps_done) {
  for (auto end = printed.find('\n'); end != std::string_view::npos; end = printed.find('\n')) {
    steps_done.push_back(printed.find_first_not_of('.'));
    printed.remove_prefix(end + 1);
  }
  if (!has_ended) steps_done.push_back(std::min(printed.find_first_not_of('.'), printed.size()));
}

}  // namespace

std::vector<std::size_t> run_samples(Executor& executor, const Bundle& bundle, Invocation invocation,
                                     const Signature& call, std::size_t samples) {
  std::vector<std::size_t> steps_done;
  // So that a crash is not run a second time.
  invocation.catch_faults = true;
  while (steps_done.size() < samples) {
    const std::size_t first = steps_done.size();
    invocation.arguments = call.arguments(static_cast<std::int64_t>(first));
    const std::string printed = executor.run(bundle, invocation).process.standard_output;
    read_marks(printed, first + std::ranges::count(printed, '\n') >= samples, steps_done);
  }
  steps_done.resize(samples);
  return steps_done;
}

}  // namespace crossgate
