// Runs the registered benchmarks, interleaved, and gives each one's median so that they can be compared.
#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <string>
#include <vector>

namespace crossgate {

inline std::map<std::string, double> median_nanoseconds() {
  struct Collector : benchmark::ConsoleReporter {
    Collector() : ConsoleReporter(OO_None) {}
    void ReportRuns(const std::vector<Run>& runs) override {
      for (const Run& run : runs) {
        if (run.aggregate_name != "median") continue;
        medians[run.run_name.function_name] = run.GetAdjustedRealTime();
        ConsoleReporter::ReportRuns({run});
      }
    }
    std::map<std::string, double> medians;
  };
  std::vector<std::string> flags{"benchmark", "--benchmark_repetitions=15", "--benchmark_min_time=0.05",
                                 "--benchmark_enable_random_interleaving=true"};
  std::vector<char*> words;
  for (auto& flag : flags) words.push_back(flag.data());
  int count = static_cast<int>(words.size());
  benchmark::Initialize(&count, words.data());
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector);
  return collector.medians;
}

}  // namespace crossgate
