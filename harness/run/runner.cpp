#include "harness/run/runner.h"

#include <fmt/core.h>

#include <array>
#include <csignal>

#include "harness/run/wire.h"
#include "harness/run/working_directory.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr int kRuntimeFailed = 125;
/// Binding a symbol at its first call takes kilobytes of stack, which would hide growth or fake it.
const Strings kGuestEnvironment{"LD_BIND_NOW=1"};

Command guest_server(Strings argv, const BuildContext& context) {
  const GuestToolchain& toolchain = context.toolchain();
  append(argv, argv.empty() ? Strings{toolchain.server()} : Strings{toolchain.server(), toolchain.warm_up()});
  return {.argv = argv, .environment = kGuestEnvironment, .directory = context.toolbox.scratch(), .parts_output = true};
}

bool is_machines_fault(const Observation& seen) {
  const Exit& exit = seen.process.exit;
  const std::string& output = seen.process.output;
  const bool had_no_room = exit.how == Exit::How::signalled && exit.number == SIGXFSZ;
  const bool cannot_load =
      seen.stage == guest::STAGE_NOT_LOADED &&
      matches_any({"*cannot open shared object file*", "*failed to map segment*", "*cannot enable executable stack*"},
                  output);
  return seen.stage == 0 || had_no_room || cannot_load ||
         (exit.number == kRuntimeFailed && contains(output, "crossgate runtime: "));
}

void read_faulting_instruction(Observation& seen, const BuildContext& context) {
  const auto& words = seen.report.instruction;
  if (words[0] == 0 || seen.report.overflowed != 0) return;
  std::array<std::uint8_t, sizeof words> bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = words[i / 8] >> (56 - (8 * (i % 8)));
  seen.instruction = disassemble_first(context.target(), bytes, context.directory.path());
  if (seen.report.below_stack != 0 && matches_any(context.target().allocating_stores, seen.instruction))
    seen.report.overflowed = 1;
}

}  // namespace

Limits Runner::limits_for(const Invocation& invocation) const {
  Limits limits = context_.settings.limits;
  limits.time = std::min(limits.time, invocation.time_limit);
  return limits;
}

Observation Runner::run_once(const Invocation& invocation, const fs::path& program,
                             const std::function<Finished(const fs::path&)>& launch) const {
  const Target& target = context_.target();
  const fs::path job_file = context_.file(".job");
  const std::string job = encode_job(invocation, image_, target);
  write_file(job_file, job);
  Finished process = launch(job_file);
  Observation seen =
      decode_answer(fs::exists(job_file) ? read_file(job_file).erase(0, job.size()) : "", invocation, target);
  fs::remove(job_file);
  if (const fs::path captures = job_file.string() + CAPTURES_SUFFIX; fs::exists(captures)) {
    seen.captures = decode_captures(read_file(captures), program, target);
    fs::remove(captures);
  }
  seen.process = std::move(process);
  seen.process.output = context_.tidy(seen.process.output);
  if (is_machines_fault(seen)) {
    throw EnvironmentError(fmt::format("the guest for {} could not run: it {}: {}", target.name,
                                       seen.process.exit.text(), headline(seen.process.output)));
  }
  read_faulting_instruction(seen, context_);
  return seen;
}

Observation Runner::start(const fs::path& program, const Invocation& invocation, bool has_runtime) const {
  const Settings& settings = context_.settings;
  const auto run_in = [&](const fs::path& directory, PathWatch* watch) {
    const auto launch = [&](const fs::path& job_file) {
      Command command{emulator_, kGuestEnvironment, directory, true, settings.input, true};
      command.argv.push_back(program);
      append(command.argv, settings.arguments);
      if (has_runtime) command.argv.push_back(job_file);
      append(command.environment, settings.variables());
      return crossgate::run(command, limits_for(invocation), watch);
    };
    return has_runtime ? run_once(invocation, program, launch)
                       : Observation{.stage = guest::STAGE_RUNNING, .process = launch({})};
  };
  if (!invocation.may_use_files) return run_in(context_.directory.path(), nullptr);
  return run_among_files(data_folder_of(context_.source, !settings.compiler.empty()), context_.directory.path(),
                         program, run_in);
}

Observation FreshRunner::run(Invocation invocation) {
  const fs::path program =
      image_.form != LinkMode::program ? context_.toolchain().loader(image_.elf.executable_stack) : image_.path;
  Observation seen = start(program, invocation, true);
  const Exit& exit = seen.process.exit;
  if (seen.has_report || invocation.catch_faults || exit.how != Exit::How::signalled ||
      !has(std::array{FAULT_SIGNALS}, exit.number))
    return seen;
  invocation.catch_faults = true;
  Observation again = start(program, invocation, true);
  return again.report.signal != 0 || again.scribbled ? again : seen;
}

Observation BareRunner::run(Invocation invocation) {
  Observation seen = start(image_.path, invocation, false);
  std::string& errors = seen.process.output;
  errors = context_.tidy(errors);
  const bool exited = seen.process.exit.how == Exit::How::exited && !seen.process.exit.ok();
  if (exited &&
      matches_any({"*: error while loading shared libraries: *", "qemu-*: *", "*: version `*' not found *"}, errors))
    throw EnvironmentError("the program could not be started: " + headline(errors));
  return seen;
}

WarmRunner::WarmRunner(const Image& image, const Strings& emulator, const BuildContext& context)
    : Runner(image, emulator, context), guest_(context.toolbox.servers().take(guest_server(emulator, context))) {}

Observation WarmRunner::run(Invocation invocation) {
  invocation.catch_faults = true;
  return run_once(invocation, context_.toolchain().server(), [&](const fs::path& job_file) {
    const auto reply =
        guest_->ask(image_.wants_fresh_libc ? Strings{job_file, "libc"} : Strings{job_file}, limits_for(invocation));
    if (const auto* ended = std::get_if<Finished>(&reply);
        ended != nullptr && ended->exit.how == Exit::How::out_of_time)
      return *ended;
    const auto* answer = std::get_if<Server::Answer>(&reply);
    const auto finished = answer != nullptr ? answer->as_finished() : std::nullopt;
    if (!finished) throw EnvironmentError("the long-lived guest gave no status");

    return *finished;
  });
}

void prepare_to_run(const BuildContext& context) {
  const Command server = guest_server(find_runner(context.target(), context.settings.codegen.cpu), context);
  if (!context.settings.plain) context.toolbox.servers().take(server)->start();
}

}  // namespace crossgate
