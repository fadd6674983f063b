// Running programs under limits of time, memory and output. No shell is involved.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

class PathWatch;

struct Command {
  Strings argv;
  Strings environment;        ///< NAME=VALUE, over our own environment
  fs::path directory;         ///< empty for the current one
  bool under_test = false;    ///< may misbehave on purpose, so its descendants are searched for
  fs::path input;             ///< empty for none
  bool parts_output = false;  ///< standard output is kept whole, and apart from standard error

  bool operator==(const Command&) const = default;
};

struct Limits {
  std::chrono::milliseconds time = std::chrono::seconds(60);  ///< as a RunClock counts it
  std::size_t memory = std::size_t{4} << 30;
  std::size_t output = std::size_t{64} << 20;
  std::size_t kept_output = std::size_t{2} << 20;  ///< the middle of a longer text is left out
  /// When time runs out it gets SIGXCPU and a moment more, in which an LLVM tool prints what it was working on.
  bool asks_last_words = false;

  [[nodiscard]] long long whole_seconds() const { return std::chrono::ceil<std::chrono::seconds>(time).count(); }
  bool operator==(const Limits&) const = default;
};

/// What else is known of a program while it runs.
struct Oversight {
  /// For a runner to get to the code that it starts.
  static constexpr std::chrono::seconds kTimeToBegin{10};

  PathWatch* watch = nullptr;
  /// May be null. The limit on time counts from when this says yes, and until then is longer by `kTimeToBegin`.
  std::function<bool()> has_begun;
};

struct Exit {
  enum class How : std::uint8_t { exited, signalled, out_of_time, out_of_memory, out_of_output };
  How how = How::exited;
  long long number = 0;  ///< the exit status, the signal, or the limit that was passed

  static Exit from_wait_status(int status);
  [[nodiscard]] bool ok() const { return how == How::exited && number == 0; }
  [[nodiscard]] bool passed_limit() const { return how != How::exited && how != How::signalled; }
  /// By a signal that no fault of its own raises.
  [[nodiscard]] bool was_killed() const;
  /// A predicate, such as "exited with status 3" or "did not finish within 30 s".
  [[nodiscard]] std::string text() const;
};

struct Finished {
  Exit exit;
  std::string output;  ///< standard output and error
  bool left_processes = false;
  std::string standard_output;  ///< if it was kept apart; `output` is then standard error alone

  /// For a tool that failed: whether that may have been for want of room to write.
  [[nodiscard]] bool ran_out_of_space() const;
};

std::string signal_name(int signal);
/// From "ABRT" or "SIGABRT".
std::optional<int> signal_named(const std::string& name);

/// Throws EnvironmentError if the program cannot be started.
Finished run(const Command& command, const Limits& limits = {}, const Oversight& oversight = {});
/// For tools that have no reason to fail: returns the output, and throws EnvironmentError on any failure.
std::string run_tool(const Strings& argv);

/// A running program, which ends with this object.
class Child {
 public:
  /// `channel`, if not negative, becomes its standard input.
  Child(const Command& command, int channel, PathWatch* watch = nullptr);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Waits for `descriptor` to be readable or the program to end. Returns the limit that was passed first, if any.
  [[nodiscard]] std::optional<Exit> wait(int descriptor, const Limits& limits,
                                         std::function<bool()> has_begun = nullptr) const;
  Finished finish(const std::optional<Exit>& passed_limit, const Limits& limits = {});
  /// What it printed since the last call.
  [[nodiscard]] std::string take_output(const Limits& limits) const;
  [[nodiscard]] std::string take_standard_output(const Limits& limits) const;

 private:
  Descriptor output_;
  Descriptor standard_output_;  ///< if that is kept apart
  Descriptor handle_;
  const PathWatch* watch_;
  pid_t id_ = 0;
};

}  // namespace crossgate
