#include "harness/cell/attribution.h"

#include <fmt/core.h>

#include "harness/cell/verdict.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/messages/emulator.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

using Cause = Attribution::Cause;
using Kind = FailureKind;

Attribution of_input(const std::string& shown, const std::string& reason) {
  return {Cause::input, shown + ": " + reason};
}

const Failure* first_of(const std::vector<Failure>& failures, const FailureKinds& kinds) {
  const auto found =
      std::ranges::find_if(failures, [&](const Failure& failure) { return kinds.contains(failure.kind); });
  return found == failures.end() ? nullptr : &*found;
}

Attribution of_surroundings(const Trace& trace) {
  if (!trace.observations || all_pass(trace.outcomes)) return {};
  const Observation& seen = trace.observations->main;
  if (seen.was_disturbed) return {Cause::runtime, "a signal interrupted it while crossgate was copying a file for it"};
  if (seen.code_refused)
    return {Cause::machine, "this machine forbids making memory executable, which the code may need"};
  return {};
}

/// It gave up, or the answer is wrong and the code holds an instruction that it is known to get wrong.
Attribution of_emulator(const Trace& trace) {
  const Target& target = trace.setup->target();
  const Workplace& workplace = trace.setup->workplace;
  if (!trace.observations || runs_natively(target)) return {};
  const std::vector<Failure> failures = failures_in(trace.outcomes);
  const bool crashed = first_of(failures, {Kind::crash}) != nullptr;
  if (const std::string line = crashed ? emulator_abort_in(trace.observations->main.process.output) : ""; !line.empty())
    return {Cause::machine, "the emulator gave up: " + line};
  if (first_of(failures, {Kind::result, Kind::output}) == nullptr) return {};
  Strings faulty;
  for (const auto& [instruction, versions] : target.emulator_faults) {
    if (matches_any({versions}, workplace.toolbox.version_of(trace.runner[0]))) faulty.push_back(instruction);
  }
  for (const Objects::Object& object :
       faulty.empty() ? std::span<const Objects::Object>() : trace.objects.value().files) {
    for (const auto& line : disassemble_object(workplace.tools(), object.path)) {
      if (matches_any(faulty, line))
        return {Cause::machine,
                fmt::format("the answer is wrong, but this emulator is known to get '{}' wrong", split(line, " ")[0])};
    }
  }
  return {};
}

Attribution of_doubts(const Trace& trace) {
  return attribute_doubts(trace.outcomes, !trace.result.failures.empty(), trace.setup->source.shown);
}

/// What the IR assumes of the machine or the process that it was made for.
Attribution of_origin(const Trace& trace) {
  const CellSetup& setup = *trace.setup;
  const std::vector<Failure>& failures = trace.result.failures;
  const Failure* failure =
      first_of(failures, {Kind::compile, Kind::link, Kind::crash, Kind::result, Kind::output, Kind::timeout});
  if (!trace.module || trace.result.status != Status::fail || failure == nullptr) return {};
  const Module& module = *trace.module;
  const std::string& shown = setup.source.shown;
  const std::string what = fmt::format("{}: {}", name_of(failure->kind), failure->message);
  // clang and flang bake no address in, so in their IR one is the program's own idea.
  const bool is_foreign = setup.source.form == Case::Form::ir || !setup.settings.front_end.compiler.empty();
  if (const auto baked = is_foreign ? baked_addresses(failure->kind, module, setup.workplace) : std::vector<Hazard>();
      !baked.empty()) {
    constexpr const char* kAdvice =
        "Have the compiler use symbols instead: start Julia with --image-codegen; in Numba, call C through "
        "types.ExternalFunction rather than ctypes or cffi, and pass arrays as arguments";
    const std::string lead = "it has addresses in the process that made it, where nothing lies here";
    // A crash of LLVM's is its own fault all the same.
    if (failure->kind == Kind::compile && !failure->signal.empty())
      return {.advice = split(fmt::format("{}:{}\n{}", lead, list_of(baked), kAdvice), "\n")};
    return of_input(shown, fmt::format("{}, and failed ({}):{}\n  {}", lead, what, list_of(baked), kAdvice));
  }
  if (!module.retargeted_from.empty() && failure->kind == Kind::compile &&
      contains(lower_case(what), "calling convention")) {
    return of_input(shown, fmt::format("it was made for {}, and its calling convention is not portable to {} ({})",
                                       module.retargeted_from, setup.target().name, what));
  }
  if (!module.doubts.empty() &&
      first_of(failures, {Kind::crash, Kind::result, Kind::output, Kind::timeout}) != nullptr) {
    return of_input(shown, fmt::format("it failed ({}), but it may not be portable to {}:{}", what, setup.target().name,
                                       list_of(module.doubts)));
  }
  return {};
}

}  // namespace

Attribution attribute_doubts(const std::vector<Outcome>& outcomes, bool has_failures, const std::string& shown) {
  using Doubt = Outcome::Doubt;
  for (const Outcome& outcome : outcomes) {
    if (outcome.verdict != Verdict::could_not_tell) continue;
    if (outcome.doubt == Doubt::bad_input) return of_input(shown, outcome.reason);
    if (outcome.doubt == Doubt::machine || (outcome.doubt == Doubt::demanded && !has_failures))
      return {Cause::machine, outcome.reason};
  }
  return {};
}

Attribution attribute(const Trace& trace) {
  for (const auto ask : {of_surroundings, of_emulator, of_doubts}) {
    if (Attribution found = ask(trace); !found.is_verdict()) return found;
  }
  return of_origin(trace);
}

}  // namespace crossgate
