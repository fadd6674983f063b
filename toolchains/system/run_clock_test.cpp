#include "toolchains/system/run_clock.h"

#include <gtest/gtest.h>

namespace crossgate {
namespace {

using std::chrono::milliseconds;

/// The seconds that count of 100, for a session that is the same at each sample.
double counted(double processors_used, int runnable, int processors, bool is_held = false) {
  RunClock clock(processors);
  SessionLoad load{.processor_time = std::chrono::hours(1), .runnable_threads = runnable};
  for (int step = 0; step < 2000; ++step) {
    load.processor_time += std::chrono::duration_cast<std::chrono::nanoseconds>(milliseconds(50) * processors_used);
    clock.advance(milliseconds(50), load, is_held);
  }
  return std::chrono::duration<double>(clock.counted()).count();
}

TEST(RunClock, CountsRunningAndSleepingButNotWaiting) {
  EXPECT_NEAR(counted(1, 1, 8), 100, 0.1);
  EXPECT_NEAR(counted(0, 0, 8), 100, 0.1);
  EXPECT_NEAR(counted(0.2, 1, 8), 20, 0.1);
  EXPECT_NEAR(counted(0, 0, 8, true), 0, 0.1);
}

TEST(RunClock, ThreadsCountAsOnAnIdleMachine) {
  EXPECT_NEAR(counted(4, 4, 8), 100, 0.1);
  EXPECT_NEAR(counted(1, 4, 8), 25, 0.1);
  // They wait only for each other.
  EXPECT_NEAR(counted(2, 100, 2), 100, 0.1);
}

}  // namespace
}  // namespace crossgate
