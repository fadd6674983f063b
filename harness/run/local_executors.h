// The executors that run code on this machine, natively or through the target's runner.
#pragma once

#include "harness/run/executor.h"

namespace crossgate {

struct LocalMachine {
  const Target& target;
  Strings runner;  ///< the command that comes before a program, as `find_runner` gives it
  const Store& store;
  const Workplace& workplace;
};

/// Starts the bundle's program, as a user would by hand.
class FreshExecutor : public Executor {
 public:
  explicit FreshExecutor(LocalMachine machine) : machine_(std::move(machine)) {}

  /// The code finds no handler of ours installed. Only if a fault ends it is it run again with them, to say more.
  Observation run(const Bundle& bundle, Invocation invocation) override;

 private:
  [[nodiscard]] Observation start(const Bundle& bundle, const Invocation& invocation) const;

  LocalMachine machine_;
};

/// A shortcut, for an image from `link_quickly`: a long-lived guest loads it in a fork.
class WarmExecutor : public Executor {
 public:
  explicit WarmExecutor(LocalMachine machine);

  Observation run(const Bundle& bundle, Invocation invocation) override;
  /// Lets a guest get ready while the cell compiles.
  static void start_early(const Target& target, const Strings& runner, Toolbox& toolbox);

 private:
  LocalMachine machine_;
  ServerPool::Lease guest_;
};

}  // namespace crossgate
