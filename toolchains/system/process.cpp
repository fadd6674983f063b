#include "toolchains/system/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "toolchains/system/errors.h"
#include "toolchains/system/interrupt.h"
#include "toolchains/system/path_watch.h"
#include "toolchains/system/process_tree.h"

namespace crossgate {
namespace {

constexpr int kWatchMilliseconds = RunClock::kStep.count();
/// With less than this free, a disk counts as full. A tool that failed may have removed what it had written.
constexpr std::uintmax_t kLeastRoom = 1 << 20;

std::vector<char*> pointers_to(Strings& words) {
  std::vector<char*> pointers;
  for (auto& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Strings environment_of(const Command& command) {
  // Tools' messages are quoted in reports, so they must not vary with the locale.
  Strings entries = command.environment;
  if (std::ranges::none_of(entries, [](const std::string& entry) { return entry.starts_with("LC_ALL="); }))
    entries.emplace_back("LC_ALL=C");
  const auto own = std::ssize(entries);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const auto name = text.substr(0, text.find('=') + 1);
    const auto same_name = [&](const std::string& other) { return other.starts_with(name); };
    if (std::none_of(entries.begin(), entries.begin() + own, same_name)) entries.emplace_back(text);
  }
  return entries;
}

pid_t spawn(const Command& command, int channel, int output, int errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (channel >= 0) {
    posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO,
                                     command.input.empty() ? "/dev/null" : command.input.c_str(), O_RDONLY, 0);
  }
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  if (!command.directory.empty()) posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  // What our own parent blocked or ignored would otherwise be handed down.
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  Strings argv = command.argv;
  Strings environment = environment_of(command);
  pid_t id = 0;
  errno = posix_spawnp(&id, argv.at(0).c_str(), &actions, &attributes, pointers_to(argv).data(),
                       pointers_to(environment).data());
  const std::string problem = errno != 0 ? last_error() : "";
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (!problem.empty()) throw EnvironmentError("cannot start " + argv[0] + ": " + problem);
  return id;
}

Descriptor output_file() {
  Descriptor file(memfd_create("output", MFD_CLOEXEC));
  if (fcntl(file.get(), F_SETFL, O_APPEND) != 0)
    throw EnvironmentError("cannot make room for a process's output: " + last_error());
  return file;
}

off_t size_of(const Descriptor& file) { return file.get() < 0 ? 0 : lseek(file.get(), 0, SEEK_END); }

void clear(const Descriptor& file) {
  if (ftruncate(file.get(), 0) != 0) throw EnvironmentError("cannot clear a process's output: " + last_error());
}

std::string read_at(int file, off_t offset, off_t size) {
  std::string bytes(size, '\0');
  bytes.resize(std::max<ssize_t>(0, pread(file, bytes.data(), bytes.size(), offset)));
  return bytes;
}

}  // namespace

std::string signal_name(int signal) {
  const char* name = sigabbrev_np(signal);
  return name != nullptr ? fmt::format("SIG{}", name) : fmt::format("signal {}", signal);
}

std::optional<int> signal_named(const std::string& name) {
  for (int signal = 1; signal < NSIG; ++signal) {
    if (has(Strings{lower_case(name), "sig" + lower_case(name)}, lower_case(signal_name(signal)))) return signal;
  }
  return std::nullopt;
}

Exit Exit::from_wait_status(int status) {
  return WIFSIGNALED(status) ? Exit{How::signalled, WTERMSIG(status)} : Exit{How::exited, WEXITSTATUS(status)};
}

bool Exit::was_killed() const {
  return how == How::signalled && (number == SIGKILL || number == SIGTERM || number == SIGINT);
}

std::string Exit::text() const {
  switch (how) {
    case How::exited: return fmt::format("exited with status {}", number);
    case How::signalled: return "was ended by " + signal_name(static_cast<int>(number));
    case How::out_of_time: return fmt::format("did not finish within {} s", number);
    case How::out_of_memory: return fmt::format("took more than {} MiB of memory", number >> 20);
    case How::out_of_output: return fmt::format("printed more than {} MiB", number >> 20);
  }
  return {};
}

bool Finished::ran_out_of_space() const {
  // Not every tool says so: one that maps its output dies of SIGBUS, and a shell reports only an I/O error.
  std::error_code unknown;
  const fs::space_info disk = fs::space(fs::temp_directory_path(), unknown);
  if (disk.capacity > 0 && disk.available < kLeastRoom) return true;  // one with no limit gives 0 for both
  return (exit.how == Exit::How::signalled && exit.number == SIGXFSZ) ||
         std::ranges::any_of(std::array{"No space left on device", "Disk quota exceeded", "File size limit exceeded",
                                        "File too large", "IO failure on output stream"},
                             [&](const char* words) { return contains(output, words); });
}

Child::Child(const Command& command, int channel, PathWatch* watch)
    : output_(output_file()), standard_output_(command.parts_output ? output_file() : Descriptor()), watch_(watch) {
  throw_if_interrupted();
  const int output = (command.parts_output ? standard_output_ : output_).get();
  const auto start = [&] { return spawn(command, channel, output, output_.get()); };
  id_ = start_session([&] { return watch != nullptr ? watch->start(start) : start(); }, command.under_test);
  handle_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
  if (handle_.get() < 0) {
    const std::string problem = last_error();
    end_session(id_, true);
    throw EnvironmentError("cannot watch a process (Linux 5.3 or later is needed): " + problem);
  }
}

Child::~Child() {
  if (id_ != 0) end_session(id_, true);
}

std::optional<Exit> Child::wait(int descriptor, const Limits& limits, std::function<bool()> has_begun) const {
  static const int processors = static_cast<int>(std::max(1L, sysconf(_SC_NPROCESSORS_ONLN)));
  RunClock clock(processors);
  auto sampled = std::chrono::steady_clock::now();
  const auto passed = [](Exit::How how, auto limit) { return Exit{how, static_cast<long long>(limit)}; };
  while (true) {
    std::array<pollfd, 3> events{
        {{descriptor, POLLIN, 0}, {handle_.get(), POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}}};
    const int ready = poll(events.data(), events.size(), kWatchMilliseconds);
    throw_if_interrupted();
    if (std::cmp_greater(size_of(output_) + size_of(standard_output_), limits.output)) {
      return passed(Exit::How::out_of_output, limits.output);
    }
    if (ready > 0) return std::nullopt;
    const SessionLoad load = session_load(id_);
    if (load.resident_bytes > limits.memory) return passed(Exit::How::out_of_memory, limits.memory);
    const auto now = std::chrono::steady_clock::now();
    if (has_begun && has_begun()) {
      has_begun = nullptr;
      clock = RunClock(processors);
    }
    clock.advance(now - std::exchange(sampled, now), load, watch_ != nullptr && watch_->holds_a_call());
    const auto counted = clock.counted() - (has_begun ? Oversight::kTimeToBegin : std::chrono::seconds());
    if (std::chrono::floor<std::chrono::milliseconds>(counted) < limits.time) continue;
    if (limits.asks_last_words && kill(-id_, SIGXCPU) == 0) poll(nullptr, 0, kWatchMilliseconds);
    return passed(Exit::How::out_of_time, limits.whole_seconds());
  }
}

Finished Child::finish(const std::optional<Exit>& passed_limit, const Limits& limits) {
  const SessionEnd end = end_session(std::exchange(id_, 0), passed_limit.has_value());
  if (!end.wait_status) throw EnvironmentError("the exit status of a process could not be collected");

  return {passed_limit.value_or(Exit::from_wait_status(*end.wait_status)), take_output(limits), end.had_descendants,
          take_standard_output(limits)};
}

std::string Child::take_output(const Limits& limits) const {
  const auto half = static_cast<off_t>(limits.kept_output / 2);
  const int file = output_.get();
  const off_t size = lseek(file, 0, SEEK_END);
  if (size <= 0) return {};
  std::string text = size <= 2 * half ? read_at(file, 0, size)
                                      : read_at(file, 0, half) + "\n[...]\n" + read_at(file, size - half, half);
  clear(output_);
  return text;
}

std::string Child::take_standard_output(const Limits& limits) const {
  const off_t size = std::min(size_of(standard_output_), static_cast<off_t>(limits.output));
  if (size <= 0) return {};
  std::string text = read_at(standard_output_.get(), 0, size);
  clear(standard_output_);
  return text;
}

Finished run(const Command& command, const Limits& limits, const Oversight& oversight) {
  Child child(command, -1, oversight.watch);
  return child.finish(child.wait(-1, limits, oversight.has_begun), limits);
}

std::string run_tool(const Strings& argv) {
  Finished finished = run({.argv = argv});
  if (!finished.exit.ok()) {
    throw EnvironmentError(fmt::format("{} {}: {}", argv[0], finished.exit.text(), trim(finished.output)));
  }
  return std::move(finished.output);
}

}  // namespace crossgate
