// The one way in which code is run. Whoever measures or judges a run never learns which executor made it.
#pragma once

#include "harness/run/bundle.h"
#include "harness/run/observation.h"

namespace crossgate {

class Executor {
 public:
  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  /// Throws EnvironmentError if the guest could not even start.
  virtual Observation run(const Bundle& bundle, Invocation invocation) = 0;
};

}  // namespace crossgate
