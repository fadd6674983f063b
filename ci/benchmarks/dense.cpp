// Two chained 128x128 dense layers: the scheduled kernel beside one-thread OpenBLAS and the unscheduled loops.
#include <cblas.h>
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "loaded_kernel.h"
#include "ratios.h"

namespace crossgate {
namespace {

constexpr int kSize = 128;

struct alignas(64) Matrix : std::array<float, std::size_t{kSize} * kSize> {};

struct DLTensor {
  void* data;
  std::int32_t device_type = 1, device_id = 0, rank = 2;
  std::uint8_t code = 2, bits = 32;
  std::uint16_t lanes = 1;
  const std::int64_t* shape;
  const std::int64_t* strides = nullptr;
  std::uint64_t byte_offset = 0;
};

Matrix x, w1, w2, hidden, y;

// Workspaces come from a stack of memory that is kept, as OpenBLAS keeps the memory that it repacks into.
alignas(64) std::array<char, 1 << 20> arena;
char* arena_top = arena.data();

void* allocate(int, int, std::uint64_t bytes, int, int) {
  return std::exchange(arena_top, arena_top + ((bytes + 63) / 64 * 64));
}

int release(int, int, void* block) {
  arena_top = static_cast<char*>(block);
  return 0;
}

void with_openblas() {
  const auto dense = [](const Matrix& in, const Matrix& weights, Matrix& out) {
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasTrans, kSize, kSize, kSize, 1, in.data(), kSize, weights.data(),
                kSize, 0, out.data(), kSize);
  };
  dense(x, w1, hidden);
  dense(hidden, w2, y);
}

std::function<void()> with_kernel(const Strings& emit) {
  static const std::array<std::int64_t, 2> shape{kSize, kSize};
  static std::array<DLTensor, 4> tensors;
  static std::array<PackedValue, 4> arguments;
  for (std::size_t i = 0; Matrix* matrix : {&x, &w1, &w2, &y}) {
    tensors[i] = {.data = matrix->data(), .shape = shape.data()};
    arguments[i].index = 7;
    arguments[i].pointer = &tensors[i];
    ++i;
  }
  const LoadedKernel kernel(emit);
  kernel.fill("__TVMBackendAllocWorkspace", allocate);
  kernel.fill("__TVMBackendFreeWorkspace", release);
  return [kernel] { kernel(arguments); };
}

void add(const char* name, const std::function<void()>& compute, const Matrix& expected) {
  y.fill(NAN);
  compute();
  for (std::size_t i = 0; i < y.size(); ++i) {
    if (!(std::abs(y[i] - expected[i]) <= 1e-4 * (1 + std::abs(expected[i]))))
      throw std::runtime_error(fmt::format("{} is wrong at element {}", name, i));
  }
  benchmark::RegisterBenchmark(name, [compute](benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) compute();
  });
}

void compare() {
  std::uint32_t seed = 1;
  for (Matrix* matrix : {&x, &w1, &w2}) {
    for (float& element : *matrix)
      element = (static_cast<float>((seed = (seed * 1664525) + 1013904223) >> 8) / (1 << 24)) - 0.5F;
  }
  openblas_set_num_threads(1);
  with_openblas();
  static const Matrix expected = y;

  const bool has_avx512 = __builtin_cpu_supports("avx512f");
  const Strings options{"--opt", "opt-O3", "--cpu", "native", "--features=-prefer-256-bit"};
  const TemporaryDirectory directory;
  const std::string model = read_text(data_directory() / "cases/fusion/dense_dense.kern");
  write_file(directory.path() / "plain.kern", model.substr(0, model.find("\nschedule")));
  const auto emit = [&](const std::string& source) {
    Strings words{source};
    append(words, options);
    return words;
  };
  add("OpenBLAS", with_openblas, expected);
  add("scheduled", with_kernel(emit(has_avx512 ? "fusion/dense_dense_wide" : "fusion/dense_dense")), expected);
  add("unscheduled", with_kernel(emit(directory.path() / "plain.kern")), expected);
  auto times = median_nanoseconds();
  fmt::print(
      "\nWith {}, and OpenBLAS on its {} kernels, the scheduled kernel takes {:.2f} times OpenBLAS's time, and plain "
      "loops {:.1f} times.\n",
      has_avx512 ? "AVX-512" : "AVX2", openblas_get_corename(), times["scheduled"] / times["OpenBLAS"],
      times["unscheduled"] / times["OpenBLAS"]);
}

}  // namespace
}  // namespace crossgate

int main() try { crossgate::compare(); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
