#include "harness/cell/emulator_faults.h"

#include <fmt/core.h>

#include "toolchains/llvm/disassemble.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

bool has_failure(const std::vector<Outcome>& outcomes, FailureKind kind) {
  return std::ranges::any_of(
      outcomes, [&](const Outcome& outcome) { return std::ranges::count(outcome.failures, kind, &Failure::kind) > 0; });
}

}  // namespace

void rule_out_emulator(const std::vector<Outcome>& outcomes, const Observation& seen, const Objects& objects,
                       const BuildContext& context) {
  const Target& target = context.target();
  if (runs_natively(target)) return;
  // QEMU's assertions name a file of its own source.
  static const Strings gave_up{"qemu-*: *.c*:[0-9]*: Assertion*", "ERROR:*.c*:[0-9]*: *", "qemu: fatal: *"};
  for (const auto& line : has_failure(outcomes, FailureKind::crash) ? split(seen.process.output, "\n") : Strings()) {
    if (matches_any(gave_up, line)) throw EnvironmentError("the emulator gave up: " + line);
  }
  if (!has_failure(outcomes, FailureKind::result) && !has_failure(outcomes, FailureKind::output)) return;
  Strings suspect;
  for (const auto& [instruction, versions] : target.emulator_faults) {
    if (matches_any({versions}, context.toolbox.version_of(find_runner(target, "")[0]))) suspect.push_back(instruction);
  }
  for (const Objects::Object& object : suspect.empty() ? std::span<const Objects::Object>() : objects.files) {
    for (const auto& line : disassemble_object(context.tools(), object.path)) {
      if (matches_any(suspect, line))
        throw EnvironmentError(
            fmt::format("the answer is wrong, but this emulator is known to get '{}' wrong", split(line, " ")[0]));
    }
  }
}

}  // namespace crossgate
