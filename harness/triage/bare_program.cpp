#include "harness/triage/bare_program.h"

namespace crossgate {

Strings link_without_runtime(const Trace& trace) {
  Strings argv = trace.link_command;
  std::erase_if(argv, [&](const fs::path& word) {
    return word == "-Wl,--wrap=main" ||
           word.parent_path().parent_path() == trace.setup->workplace.toolbox.cache_directory();
  });
  return argv;
}

bool checks_itself(const Trace& trace) {
  if (!trace.facts) return true;
  const CellSetup& setup = *trace.setup;
  using enum FailureKind;
  FailureKinds seen_outside{compile, link, crash, timeout, result, output, exec_stack};
  if (setup.settings.stack_bytes == kUsualStackBytes) seen_outside.insert(stack_overflow);
  const auto is_ours = [&](const std::string& name) {
    return setup.toolchain().runtime_exports.contains(name) && !name.starts_with("__cyg");
  };
  return trace.facts->entry.is_main() && !trace.facts->is_void_main && setup.place.link_mode == LinkMode::program &&
         std::ranges::includes(seen_outside, trace.result.kinds()) && !trace.invocation.value().guard_landing_pads &&
         std::ranges::none_of(trace.objects.value().undefined(), is_ours) &&
         std::ranges::none_of(trace.link_command, [](const std::string& word) { return word.ends_with("/glue.o"); });
}

}  // namespace crossgate
