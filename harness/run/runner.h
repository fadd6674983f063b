// The fourth stage: runs an image once, natively or through the target's runner.
#pragma once

#include "harness/build/link.h"
#include "harness/run/observation.h"

namespace crossgate {

class Runner {
 public:
  /// `emulator` is the command that comes before a program, as `find_runner` gives it.
  Runner(const Image& image, const Strings& emulator, const BuildContext& context)
      : image_(image), emulator_(emulator), context_(context) {}
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  virtual ~Runner() = default;

  /// Throws EnvironmentError if the guest could not even start.
  virtual Observation run(Invocation invocation) = 0;

 protected:
  /// `launch` has the guest runtime, in `program`, do the job in a file.
  [[nodiscard]] Observation run_once(const Invocation& invocation, const fs::path& program,
                                     const std::function<Finished(const fs::path&)>& launch) const;
  /// With the case's arguments, environment, input and files. `has_runtime` is whether it does a job.
  [[nodiscard]] Observation start(const fs::path& program, const Invocation& invocation, bool has_runtime) const;
  [[nodiscard]] Limits limits_for(const Invocation& invocation) const;

  const Image& image_;
  const Strings& emulator_;
  const BuildContext& context_;
};

/// Starts the program, or a program that loads the shared object, as a user would by hand.
class FreshRunner : public Runner {
 public:
  using Runner::Runner;

  /// The code finds no handler of ours installed. Only if a fault ends it is it run again with them, to say more.
  Observation run(Invocation invocation) override;
};

/// Starts a program that has no guest runtime in it, so that only its output and its end are seen.
class BareRunner : public Runner {
 public:
  using Runner::Runner;

  Observation run(Invocation invocation) override;
};

/// A shortcut, for an image from `link_quickly`: a long-lived guest loads it in a fork.
class WarmRunner : public Runner {
 public:
  WarmRunner(const Image& image, const Strings& emulator, const BuildContext& context);

  Observation run(Invocation invocation) override;

 private:
  ServerPool::Lease guest_;
};

/// Throws EnvironmentError, naming what to install, unless the target's gcc and runner are there. Unless the cell is
/// plain, it also lets a long-lived guest get ready while the cell compiles.
void prepare_to_run(const BuildContext& context);

}  // namespace crossgate
