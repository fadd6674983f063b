#include "harness/run/growth.h"

#include <gtest/gtest.h>

#include <bit>

namespace crossgate {
namespace {

using Depth = std::function<std::int64_t(std::int64_t)>;

std::optional<double> slope_of(const Depth& depth, std::int64_t top = 1000) {
  return measure_growth({top, depth(top)},
                        [&](std::int64_t n) {
                          EXPECT_TRUE(n >= 1 && n < top);
                          return std::optional(depth(n));
                        })
      .bytes_per_iteration;
}

TEST(Growth, FindsASteadyLeakExactlyAtAnyCount) {
  for (const std::int64_t top : {4, 10, 100, 1000, 4097, 500000})
    EXPECT_EQ(slope_of([](auto n) { return 300 + (8 * n); }, top), 8) << top;
}

TEST(Growth, FindsALeakThatADeepCallHidesAtFirst) {
  for (const std::int64_t deep : {3000, 12000, 15000})
    EXPECT_EQ(slope_of([&](auto n) { return std::max(deep, 16 * n); }), 16) << deep;
}

TEST(Growth, FindsALeakOnFewIterations) {
  EXPECT_NEAR(*slope_of([](auto n) { return 200 + (n / 100 * 16); }), 0.16, 0.03);
}

TEST(Growth, NeverBlamesBoundedCode) {
  const std::vector<Depth> bounded{
      [](auto) { return 200; },
      [](auto n) { return 200 + (2 * (n & 8)); },
      [](auto n) { return 200 + (n % 100 / 2 * 16); },
      [](auto n) { return 200 + (16 * std::min<std::int64_t>(n, 50)); },
      [](auto n) { return n > 990 ? 100000 : 200; },
      [](auto n) { return 4096 * static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(n))); },
  };
  for (const Depth& depth : bounded) {
    for (const std::int64_t top : {1000, 1024, 5000, 100000})
      EXPECT_EQ(slope_of(depth, top), 0) << &depth - bounded.data() << " at " << top;
  }
}

TEST(Growth, IsNotMeasuredFromTooFewCounts) {
  EXPECT_EQ(slope_of([](auto n) { return 16 * n; }, 3), std::nullopt);
  EXPECT_EQ(measure_growth({1000, 16000}, [](std::int64_t) { return std::nullopt; }).bytes_per_iteration, std::nullopt);
}

}  // namespace
}  // namespace crossgate
