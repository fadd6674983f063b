// Programs that stay alive and answer requests, and a pool through which threads share them.
#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <variant>

#include "toolchains/system/process.h"

namespace crossgate {

/// A message is a decimal length, a newline, and that many bytes of NUL-terminated fields. They go both ways over the
/// socket that is the server's standard input.
class Server {
 public:
  explicit Server(Command command) : command_(std::move(command)) {}

  struct Answer {
    Strings fields;
    std::string output;
    std::string standard_output;  ///< if the command keeps it apart

    /// For a server that runs a process for each request, and answers with its wait status. Nothing if it did not.
    [[nodiscard]] std::optional<Finished> as_finished() const;
  };
  /// The answer, or how the server ended without giving one. The next request starts it again. `has_begun` is as in an
  /// Oversight.
  std::variant<Answer, Finished> ask(const Strings& request, const Limits& limits,
                                     const std::function<bool()>& has_begun = nullptr);
  /// Lets it get ready while the caller does something else.
  void start();
  void stop();
  /// Lets it end by itself while the caller does something else.
  void hang_up() { channel_ = Descriptor(); }
  [[nodiscard]] const Command& command() const { return command_; }

 private:
  Command command_;
  Descriptor channel_;
  std::unique_ptr<Child> child_;
};

/// How many threads may run processes at once, beside a full pool, within the limit on open files.
int max_concurrent_jobs();

/// Keeps as many idle servers as the limit on open files allows, and ends those that have been idle for longest.
class ServerPool {
 public:
  struct GiveBack {
    ServerPool* pool = nullptr;
    void operator()(Server* server) const;
  };
  ServerPool() = default;
  ServerPool(const ServerPool&) = delete;
  ServerPool& operator=(const ServerPool&) = delete;
  ~ServerPool();

  using Lease = std::unique_ptr<Server, GiveBack>;

  /// An idle server that runs this command, or else a new one. It is the caller's alone for as long as the lease lasts.
  Lease take(const Command& command);

 private:
  std::mutex mutex_;
  std::list<std::unique_ptr<Server>> idle_;  ///< the most recently used first
  int leased_ = 0;
};

}  // namespace crossgate
