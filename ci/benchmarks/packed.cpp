// A packed call whose handle is cached, beside one that is looked up each time and a direct call.
#include <fmt/core.h>

#include <mutex>
#include <unordered_map>

#include "loaded_kernel.h"
#include "ratios.h"

namespace {

using crossgate::LoadedKernel;
using crossgate::PackedValue;
using Packed = int (*)(const PackedValue*, int, PackedValue*);

constexpr std::int64_t kCalls = 1000;
std::int64_t total = 0;

[[gnu::noinline]] void sink(std::int64_t value) { benchmark::DoNotOptimize(total += value); }

int packed_sink(const PackedValue* arguments, int /*count*/, PackedValue* /*result*/) {
  sink(arguments[0].integer);
  return 0;
}

/// The least that a registry which threads share can do: take a lock, and find the name in a table.
int look_up(void* /*module*/, const char* name, void** handle) {
  static std::mutex mutex;
  static const std::unordered_map<std::string, Packed> registry{{"sink", packed_sink}};
  const std::scoped_lock lock(mutex);
  *handle = reinterpret_cast<void*>(registry.at(name));
  return 0;
}

int call(void* handle, const PackedValue* arguments, int count, PackedValue* result) {
  return reinterpret_cast<Packed>(handle)(arguments, count, result);
}

int init_once(void** cell, int (*initialise)(void**)) { return initialise(cell); }

void run_kernel(benchmark::State& state, const LoadedKernel& kernel) {
  kernel.fill("__TVMFFIEnvModLookupFromImports", look_up);
  kernel.fill("__TVMFFIFunctionCall", call);
  kernel.fill("__TVMFFIHandleInitOnce", init_once);
  const PackedValue count{.index = 1, .integer = kCalls};
  total = 0;
  kernel({&count, 1});
  if (total != kCalls * (kCalls - 1) / 2) std::abort();
  while (state.KeepRunningBatch(kCalls)) kernel({&count, 1});
}

void cached(benchmark::State& state) {
  static const LoadedKernel kernel({PACKED_LOOP, "--opt", "opt-O2"});
  run_kernel(state, kernel);
}

void uncached(benchmark::State& state) {
  static const LoadedKernel kernel({PACKED_LOOP, "--opt", "opt-O2", "--fault", "no-handle-cache"});
  run_kernel(state, kernel);
}

void direct(benchmark::State& state) {
  while (state.KeepRunningBatch(kCalls)) {
    for (std::int64_t i = 0; i < kCalls; ++i) sink(i);
  }
}

BENCHMARK(direct);
BENCHMARK(cached);
BENCHMARK(uncached);

}  // namespace

int main() {
  auto times = crossgate::median_nanoseconds();
  fmt::print(
      "\nA cached packed call takes {:.1f} times as long as a direct call, and an uncached one {:.1f} times as long as "
      "that.\n",
      times["cached"] / times["direct"], times["uncached"] / times["cached"]);
}
