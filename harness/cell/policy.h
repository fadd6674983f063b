// How far a cell may rely on the shortcuts, and how much it finds out. Each use of a cell has a policy with a name.
#pragma once

#include <chrono>
#include <optional>

namespace crossgate {

struct Policy {
  using Limit = std::chrono::milliseconds;

  /// What is done about a failure that came by way of a shortcut.
  enum class Failures : std::uint8_t {
    take_no_shortcut,
    confirm_from_compile,
    confirm_from_link,
    trust,
  };

  /// For a result that is reported. Only this one finds a failure's cause and frames.
  static Policy verdict() { return {}; }
  /// For the last word on a finding.
  static Policy plain() { return {Failures::take_no_shortcut, false}; }
  /// For one step of a search, whose end is confirmed anyway.
  static Policy trial(Limit run = Limit::max()) { return {Failures::confirm_from_link, false, run}; }
  /// For a build that only has to pass.
  static Policy control(Limit run) { return {Failures::trust, false, run}; }
  /// For sifting generated programs. None has an alloca that only rare iterations reach.
  static Policy screening(Limit compile, Limit run) { return {Failures::trust, false, run, compile, false}; }

  [[nodiscard]] bool hurries_runs() const { return run_limit != Limit::max(); }

  Failures failures = Failures::confirm_from_compile;
  bool explains = true;
  Limit run_limit = Limit::max();      ///< if that is less than the case's
  std::optional<Limit> compile_limit;  ///< for opt and llc, whose failures are then taken as they come
  bool seeks_rare_leaks = true;
};

}  // namespace crossgate
