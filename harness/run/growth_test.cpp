#include "harness/run/growth.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>

namespace crossgate {
namespace {

using Depth = std::function<std::int64_t(std::int64_t)>;

Growth growth_of(const Depth& depth, std::int64_t top = 1000, LookFurther further = LookFurther::always) {
  const auto depth_at = [&](std::int64_t n, bool) {
    EXPECT_TRUE(n >= 1 && n != top && (n < top || further != LookFurther::never));
    return std::optional(depth(n));
  };
  return measure_growth({top, depth(top)}, depth_at, further);
}

std::optional<double> slope_of(const Depth& depth, std::int64_t top = 1000) {
  return growth_of(depth, top).bytes_per_iteration;
}

TEST(Growth, FindsASteadyLeakExactlyAtAnyCount) {
  for (const std::int64_t top : {4, 10, 100, 1000, 4097, 500000})
    EXPECT_EQ(slope_of([](auto n) { return 300 + (8 * n); }, top), 8) << top;
}

TEST(Growth, FindsALeakThatADeepCallHides) {
  for (const std::int64_t deep : {3000, 12000, 15000, 20000, 500000}) {
    const Depth under = [&](auto n) { return std::max(deep, 16 * n); };
    EXPECT_EQ(growth_of(under, 1000, LookFurther::if_there_is_reason).bytes_per_iteration, 16) << deep;
    EXPECT_EQ(slope_of([&](auto n) { return n <= 128 ? deep : 16 * n; }), 16) << deep;
  }
}

TEST(Growth, FindsALeakOnFewIterations) {
  for (const std::int64_t period : {100, 150, 256, 500, 2000}) {
    const double slope = 16.0 / static_cast<double>(period);
    EXPECT_NEAR(*slope_of([&](auto n) { return 200 + (n / period * 16); }), slope, slope / 5) << period;
  }
}

TEST(Growth, NeverBlamesBoundedCode) {
  const std::vector<Depth> bounded{
      [](auto) { return 200; },
      [](auto n) { return 200 + (2 * (n & 8)); },
      [](auto n) { return 200 + (n % 100 / 2 * 16); },
      [](auto n) { return 200 + (16 * std::min<std::int64_t>(n, 50)); },
      [](auto n) { return 200 + (16 * std::min<std::int64_t>(n, 4096)); },
      [](auto n) { return n > 990 ? 100000 : 200; },
      [](auto n) { return n > 60000 ? 100000 : 200; },
      [](auto n) { return 4096 * static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(n))); },
  };
  for (const Depth& depth : bounded) {
    for (const std::int64_t top : {8, 1000, 1024, 5000, 100000}) {
      // No count that is tried from 8 is large enough to show where this one stops.
      if (top == 8 && depth(8192) == 200 + (16 * 4096)) continue;
      EXPECT_EQ(slope_of(depth, top), 0) << &depth - bounded.data() << " at " << top;
    }
  }
}

TEST(Growth, TheForecastFollowsTheCurve) {
  constexpr std::int64_t kStack = 8 << 20;
  for (const double power : {0.8, 1.0, 2.0, 3.0}) {
    const Depth depth = [&](auto n) {
      return 500 + std::llround(100000 * std::pow(static_cast<double>(n) / 1000, power));
    };
    const double count = 1000 * std::pow((kStack - 500) / 100000.0, 1 / power);
    EXPECT_NEAR(growth_of(depth, 1000, LookFurther::never).overflows_at(kStack), count, count / 20) << power;
  }
}

TEST(Growth, RunningOutOfTimeAtAnyCountDecidesNothing) {
  for (const Depth& depth : std::vector<Depth>{[](auto) { return 200; }, [](auto n) { return 16 * n; },
                                               [](auto n) { return std::max<std::int64_t>(65536, 16 * n); },
                                               [](auto n) { return n <= 4096 ? n : 200; }}) {
    for (const DepthSample& slow : growth_of(depth).samples) {
      if (slow.n == 1000) continue;
      const Growth growth = growth_of([&](auto n) { return n == slow.n ? kCutShort : depth(n); });
      EXPECT_EQ(growth.bytes_per_iteration, std::nullopt) << slow.n;
      EXPECT_NE(growth.doubt.find("was cut short by a limit"), std::string::npos) << growth.doubt;
    }
  }
}

TEST(Growth, SaysWhatItCouldNotTell) {
  EXPECT_EQ(slope_of([](auto n) { return 16 * n; }, 3), std::nullopt);
  const auto none = [](std::int64_t, bool) { return std::nullopt; };
  EXPECT_EQ(measure_growth({1000, 16000}, none, LookFurther::always).doubt, "fewer than four loop counts could be run");
  const auto only_small = [](std::int64_t n, bool) {
    return n < 1000 ? std::optional<std::int64_t>(16000) : std::nullopt;
  };
  EXPECT_EQ(measure_growth({1000, 16000}, only_small, LookFurther::if_there_is_reason).bytes_per_iteration,
            std::nullopt);
}

}  // namespace
}  // namespace crossgate
