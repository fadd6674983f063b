#include "harness/run/local_executors.h"

#include <fmt/core.h>

#include <array>
#include <csignal>

#include "harness/run/wire.h"
#include "harness/run/working_directory.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/messages/emulator.h"

namespace crossgate {
namespace {

constexpr int kRuntimeFailed = 125;
/// Binding a symbol at its first call takes kilobytes of stack, which would hide growth or fake it.
const Strings kGuestEnvironment{"LD_BIND_NOW=1"};

Command guest_server(const Target& target, Strings argv, Toolbox& toolbox) {
  const GuestToolchain& toolchain = toolbox.toolchain(target);
  append(argv, argv.empty() ? Strings{toolchain.server()} : Strings{toolchain.server(), toolchain.warm_up()});
  return {.argv = argv, .environment = kGuestEnvironment, .directory = toolbox.scratch(), .parts_output = true};
}

Limits limits_for(const Bundle& bundle, const Invocation& invocation) {
  Limits limits = bundle.limits;
  limits.time = std::min(limits.time, invocation.time_limit);
  return limits;
}

JobImage job_image_of(const Bundle& bundle, const Store& store) {
  JobImage image{store.path_of(bundle.module), bundle.executable_stack};
  if (!bundle.jit) return image;
  JitCommand linker{bundle.jit->options};
  for (const Digest& object : bundle.jit->objects) linker.objects.push_back(store.path_of(object));
  image.jit_image = store.path_of(bundle.jit->image);
  image.jit_linker = linker.argv("-");
  return image;
}

bool is_machines_fault(const Observation& seen) {
  const Exit& exit = seen.process.exit;
  const std::string& output = seen.process.output;
  const bool had_no_room = exit.how == Exit::How::signalled && exit.number == SIGXFSZ;
  const bool cannot_load = seen.stage == guest::STAGE_NOT_LOADED && machine_refused_library(output);
  return seen.stage == 0 || had_no_room || cannot_load ||
         (exit.number == kRuntimeFailed && contains(output, "crossgate runtime: "));
}

void read_faulting_instruction(Observation& seen, const Target& target, const fs::path& directory) {
  const auto& words = seen.report.instruction;
  if (words[0] == 0 || seen.report.overflowed != 0) return;
  std::array<std::uint8_t, sizeof words> bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = words[i / 8] >> (56 - (8 * (i % 8)));
  seen.instruction = disassemble_first(target, bytes, directory);
  if (seen.report.below_stack != 0 && matches_any(target.allocating_stores, seen.instruction))
    seen.report.overflowed = 1;
}

/// Has the guest runtime do the job in a file. The second argument says whether it has begun to.
using Launch = std::function<Finished(const fs::path& job_file, const std::function<bool()>& has_begun)>;

/// `program` is the one that has the runtime in it.
Observation do_job(const LocalMachine& machine, const Bundle& bundle, const Invocation& invocation,
                   const fs::path& program, const Launch& launch) {
  const auto& [target, runner, store, workplace] = machine;
  const fs::path job_file = workplace.file(".job");
  const std::string job = encode_job(invocation, job_image_of(bundle, store), target);
  write_file(job_file, job);
  Finished process = launch(job_file, [&] {
    std::error_code gone;
    return fs::file_size(job_file, gone) != job.size();
  });
  Observation seen =
      decode_answer(fs::exists(job_file) ? read_file(job_file).erase(0, job.size()) : "", invocation, target);
  fs::remove(job_file);
  if (const fs::path captures = job_file.string() + CAPTURES_SUFFIX; fs::exists(captures)) {
    seen.captures = decode_captures(read_file(captures), program, target);
    fs::remove(captures);
  }
  seen.process = std::move(process);
  seen.process.output = workplace.tidy(seen.process.output);
  if (is_machines_fault(seen)) {
    throw EnvironmentError(fmt::format("the guest for {} could not run: it {}: {}", target.name,
                                       seen.process.exit.text(), headline(seen.process.output)));
  }
  read_faulting_instruction(seen, target, workplace.directory);
  return seen;
}

Observation observe_from_outside(Finished process, const Workplace& workplace) {
  const std::string& errors = process.output = workplace.tidy(process.output);
  const bool exited = process.exit.how == Exit::How::exited && !process.exit.ok();
  if (exited && could_not_start_program(errors))
    throw EnvironmentError("the program could not be started: " + headline(errors));
  return {.stage = guest::STAGE_RUNNING, .process = std::move(process)};
}

}  // namespace

Observation FreshExecutor::start(const Bundle& bundle, const Invocation& invocation) const {
  const Store& store = machine_.store;
  const fs::path program = store.path_of(bundle.program);
  const auto run_in = [&](const fs::path& directory, const Oversight& oversight) {
    const auto launch = [&](const fs::path& job_file, const std::function<bool()>& has_begun) {
      Command command{machine_.runner, kGuestEnvironment, directory, true, store.path_of(bundle.input), true};
      command.argv.push_back(program);
      append(command.argv, bundle.arguments);
      if (!job_file.empty()) command.argv.push_back(job_file);
      append(command.environment, bundle.environment);
      return crossgate::run(command, limits_for(bundle, invocation), {oversight.watch, has_begun});
    };
    return bundle.has_runtime ? do_job(machine_, bundle, invocation, program, launch)
                              : observe_from_outside(launch({}, oversight.has_begun), machine_.workplace);
  };
  const fs::path& own = machine_.workplace.directory;
  return bundle.uses_data ? run_among_files(store.data(), own, program, run_in) : run_in(own, {});
}

Observation FreshExecutor::run(const Bundle& bundle, Invocation invocation) {
  Observation seen = start(bundle, invocation);
  const Exit& exit = seen.process.exit;
  if (!bundle.has_runtime || seen.has_report || invocation.catch_faults || exit.how != Exit::How::signalled ||
      !has(std::array{FAULT_SIGNALS}, exit.number))
    return seen;
  invocation.catch_faults = true;
  Observation again = start(bundle, invocation);
  return again.report.signal != 0 || again.scribbled ? again : seen;
}

WarmExecutor::WarmExecutor(LocalMachine machine)
    : machine_(std::move(machine)),
      guest_(machine_.workplace.toolbox.servers().take(
          guest_server(machine_.target, machine_.runner, machine_.workplace.toolbox))) {}

Observation WarmExecutor::run(const Bundle& bundle, Invocation invocation) {
  invocation.catch_faults = true;
  const fs::path server = machine_.workplace.toolbox.toolchain(machine_.target).server();
  return do_job(machine_, bundle, invocation, server, [&](const fs::path& job_file, const auto& has_begun) {
    const auto reply = guest_->ask(bundle.wants_fresh_libc ? Strings{job_file, "libc"} : Strings{job_file},
                                   limits_for(bundle, invocation), has_begun);
    const auto* ended = std::get_if<Finished>(&reply);
    if (ended != nullptr && ended->exit.how == Exit::How::out_of_time) return *ended;
    const auto finished = ended == nullptr ? std::get<Server::Answer>(reply).as_finished() : std::nullopt;
    if (!finished) throw EnvironmentError("the long-lived guest gave no status");
    return *finished;
  });
}

void WarmExecutor::start_early(const Target& target, const Strings& runner, Toolbox& toolbox) {
  toolbox.servers().take(guest_server(target, runner, toolbox))->start();
}

}  // namespace crossgate
