// A pool closure beside a libffi closure: calling one, and making and releasing a thousand.
#include <ffi.h>
#include <fmt/core.h>

#include <array>

#include "ratios.h"

extern "C" {
#include "pool.h"
void pool_body();
/// The target's assembly also holds the register shim, which refers to this.
char crossgate_shim_state[2048];
}

namespace {

using Add = std::int64_t (*)(std::int64_t, std::int64_t);

constexpr std::size_t kBatch = 1000;
std::int64_t captured = 100;

struct Pool {
  Add function = reinterpret_cast<Add>(crossgate_pool_create(reinterpret_cast<void*>(pool_body), &captured));
  ~Pool() { crossgate_pool_release(reinterpret_cast<void*>(function)); }
};

struct Libffi {
  static void body(ffi_cif* /*signature*/, void* result, void** arguments, void* environment) {
    const auto read = [](void* place) { return *static_cast<std::int64_t*>(place); };
    *static_cast<std::int64_t*>(result) = read(arguments[0]) + read(arguments[1]) + read(environment);
  }

  Libffi() {
    // The signature is prepared once, which is libffi's best case.
    static std::array<ffi_type*, 2> types{&ffi_type_sint64, &ffi_type_sint64};
    static ffi_cif signature;
    [[maybe_unused]] static const auto prepared =
        ffi_prep_cif(&signature, FFI_DEFAULT_ABI, 2, &ffi_type_sint64, types.data());
    void* code = nullptr;
    closure = static_cast<ffi_closure*>(ffi_closure_alloc(sizeof(ffi_closure), &code));
    ffi_prep_closure_loc(closure, &signature, body, &captured, code);
    function = reinterpret_cast<Add>(code);
  }
  ~Libffi() { ffi_closure_free(closure); }

  ffi_closure* closure = nullptr;
  Add function = nullptr;
};

template <class Closure>
void call(benchmark::State& state) {
  const Closure closure;
  if (closure.function(1, 2) != 103) std::abort();
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(closure.function(1, 2));
}

template <class Closure>
void create(benchmark::State& state) {
  while (state.KeepRunningBatch(kBatch)) {
    const std::array<Closure, kBatch> closures;
    benchmark::DoNotOptimize(closures.data());
  }
}

BENCHMARK(call<Pool>);
BENCHMARK(call<Libffi>);
BENCHMARK(create<Pool>);
BENCHMARK(create<Libffi>);

}  // namespace

int main() {
  auto times = crossgate::median_nanoseconds();
  fmt::print(
      "\nAgainst libffi, a pool closure is {:.1f} times as fast to call, and {:.1f} times as fast to make and "
      "release.\n",
      times["call<Libffi>"] / times["call<Pool>"], times["create<Libffi>"] / times["create<Pool>"]);
}
