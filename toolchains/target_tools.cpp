#include "toolchains/target_tools.h"

#include <fmt/core.h>
#include <sys/utsname.h>

#include "toolchains/messages/gcc.h"
#include "toolchains/system/errors.h"
#include "toolchains/system/memo.h"
#include "toolchains/system/process.h"

namespace crossgate {
namespace {

Strings resolve(Strings command, const Target& target, const Strings& packages) {
  const auto program = find_program(command.at(0));
  if (!program) {
    throw EnvironmentError(
        fmt::format("{} needs {}, which was not found{}", target.name, command[0], install_hint(packages)));
  }
  command[0] = *program;
  return command;
}

std::string ask_gcc(const Target& target, const std::string& question) {
  Strings words = find_gcc(target);
  words.push_back(question);
  return std::string(trim(run_tool(words)));
}

}  // namespace

std::string install_hint(const Strings& packages) {
  return packages.empty() ? "" : "; install it with: sudo apt-get install " + join(packages, " ");
}

bool runs_natively(const Target& target) {
  utsname host{};
  uname(&host);
  return target.runner.empty() || target.native_on == static_cast<const char*>(host.machine);
}

std::string lacking_host_flag(const Target& target, const Strings& flags) {
  if (flags.empty() || !runs_natively(target)) return {};
  static const Strings offered = split(read_file("/proc/cpuinfo"), " \t\n");
  const auto lacking = std::ranges::find_if(flags, [](const std::string& flag) { return !has(offered, flag); });
  return lacking == flags.end() ? "" : *lacking;
}

Strings find_gcc(const Target& target) {
  Strings command = target.gcc;
  if (!target.native_on.empty() && runs_natively(target)) {
    // Only Debian and its kin give the host's own gcc a prefixed name.
    if (command[0].ends_with("-gcc") && target.file.empty() && !find_program(command[0])) command[0] = "gcc";
    return resolve(command, target, {"gcc", "libc6-dev"});
  }
  return resolve(command, target, target.gcc_packages);
}

Strings find_runner(const Target& target, const std::string& cpu, int vector_bits) {
  if (runs_natively(target)) return {};
  const auto special = target.emulated_cpus.find(cpu);
  std::string model = special == target.emulated_cpus.end() ? target.emulated_cpu : special->second;
  if (vector_bits != 0) {
    const std::string option = replace_all(target.vector_option, "{bits}", std::to_string(vector_bits));
    model += "," + replace_all(option, "{bytes}", std::to_string(vector_bits / 8));
  }
  Strings command;
  for (const auto& word : target.runner) command.push_back(replace_all(word, "{cpu}", model));
  return resolve(command, target, target.runner_packages);
}

std::string find_gcc_program(const Target& target, const std::string& name) {
  return resolve({ask_gcc(target, "-print-prog-name=" + name)}, target, target.gcc_packages)[0];
}

std::string find_gcc_library(const Target& target, const std::string& name) {
  std::string path = ask_gcc(target, "-print-file-name=" + name);
  if (!path.starts_with('/')) {
    throw EnvironmentError(
        fmt::format("the gcc for {} lacks {}{}", target.name, name, install_hint(target.gcc_packages)));
  }
  return path;
}

Strings clang_flags_to_match_gcc(const Target& target) {
  static Memo<Strings, std::string> predefined;
  Strings flags;
  for (const auto& [macro, flag] : target.clang_flags) {
    Strings argv = find_gcc(target);
    append(argv, {"-dM", "-E", "-x", "c", "/dev/null"});
    if (defines_macro(predefined.get(argv, [&] { return run_tool(argv); }), macro)) flags.push_back(flag);
  }
  return flags;
}

std::string runner_version(const Target& target) {
  const Strings runner = find_runner(target, "");
  return runner.empty() ? "native" : version_line(runner[0]);
}

std::string identity_of(const fs::path& program) {
  return fmt::format("{} {} {}", fs::canonical(program).string(), fs::file_size(program),
                     fs::last_write_time(program).time_since_epoch().count());
}

std::string version_line(const std::string& program, const std::string& otherwise) {
  const Finished finished = run({.argv = {program, "--version"}}, {.time = std::chrono::seconds(10)});
  const Strings lines = split(finished.output, "\n");
  return finished.exit.ok() && !lines.empty() ? lines[0] : otherwise;
}

}  // namespace crossgate
