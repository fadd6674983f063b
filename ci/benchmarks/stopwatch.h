// Timing whole commands.
#pragma once

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <vector>

#include "toolchains/system/process.h"

namespace crossgate {

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

inline std::string crossgate_program() { return (data_directory() / "../../bin/crossgate").lexically_normal(); }

/// A time means nothing unless the command worked, so this throws otherwise.
inline void run_or_stop(const Strings& argv, const fs::path& directory = {}) {
  const Finished finished =
      run({.argv = argv, .directory = directory}, {.time = std::chrono::hours(1), .memory = SIZE_MAX});
  if (!finished.exit.ok())
    throw std::runtime_error(shell_line(argv) + " " + finished.exit.text() + "\n" + finished.output);
}

}  // namespace crossgate
