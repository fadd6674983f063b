#include "harness/run/working_directory.h"

#include "harness/run/lazy_copy.h"

namespace crossgate {
namespace {

/// Nothing if the watch did not see all that the program did.
std::optional<Observation> run_watched(const DataFolder& data, const fs::path& parent, const fs::path& program,
                                       const RunIn& run_in) {
  LazyCopy copy(data, parent);
  std::atomic<bool> saw_program = false;
  PathWatch watch([&](const fs::path& path, PathUse use) {
    if (path == program) saw_program = true;
    return copy.before_use(path, use);
  });
  Observation seen;
  std::exception_ptr error;
  try {
    seen = run_in(copy.path(), {&watch, [&] { return saw_program.load(); }});
  } catch (const EnvironmentError&) {
    error = std::current_exception();
  }
  watch.stop();
  seen.data = copy.finish();
  if (!saw_program || watch.missed_a_call() || (error && watch.disturbed_a_call())) return std::nullopt;
  if (error) std::rethrow_exception(error);
  // Ending a process takes its calls back too.
  seen.was_disturbed = watch.disturbed_a_call() && !seen.process.exit.passed_limit();
  return seen;
}

}  // namespace

Observation run_among_files(const DataFolder& data, const fs::path& parent, const fs::path& program,
                            const RunIn& run_in) {
  const auto watched = PathWatch::is_available() ? run_watched(data, parent, program, run_in) : std::nullopt;
  if (watched && !watched->was_disturbed) return *watched;
  LazyCopy copy(data, parent);
  try {
    copy.copy_all(watched ? watched->data : DataUse());
  } catch (const InputError&) {
    if (!watched) throw;
    return *watched;
  }
  Observation seen = run_in(copy.path(), {});
  seen.data = copy.finish();
  return seen;
}

}  // namespace crossgate
