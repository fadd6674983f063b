#include "harness/generators/abi/generator.h"

#include <fmt/core.h>

#include "harness/generators/abi/prototype.h"

namespace crossgate {
namespace {

using namespace c_abi;

constexpr std::size_t kSignaturesPerProgram = 60;
const std::string kDisagreement = "disagreement with gcc";

constexpr const char* kPrelude = R"(#define OWN(name) {}_##name
extern int wrong;
extern volatile long long wide;

)";

constexpr const char* kDriver = R"(
int printf(const char*, ...);
int fflush(void*);
int wrong;
volatile long long wide;

// gcc with itself checks the test, and clang with itself needs no reading of the ABI.
static const char* const steps[] = {"gcc calls gcc", "clang calls clang", "clang calls gcc", "gcc calls clang"};

static int is_right(const struct test* test, int step) {
  wrong = 0;
  (step == 0 || step == 3 ? test->gcc_caller : test->clang_caller)(step % 2 == 0 ? test->gcc_callee : test->clang_callee);
  return !wrong;
}

// For the fuzzer.
int run(int first) {
  for (int number = first; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4 && (step == 0 || !wrong); ++step) {
      printf(is_right(&tests[number], step) ? "." : "x");
      if (step < 3 && !wrong) fflush(0);
    }
    printf("\n");
    fflush(0);
  }
  return 0;
}

int main(void) {
  int status = 0;
  for (int number = 0; number < (int)(sizeof tests / sizeof *tests); ++number) {
    for (int step = 0; step < 4; ++step) {
      if (is_right(&tests[number], step)) continue;
      printf("signature %d goes wrong when %s\n", number, steps[step]);
      fflush(0);
      status = 1;
    }
  }
  return status;
}
)";

class AbiSample : public Sample {
 public:
  explicit AbiSample(Prototype prototype) : prototype_(std::move(prototype)) {}

  [[nodiscard]] std::string text() const override { return text_of(prototype_); }
  [[nodiscard]] Traits traits() const override { return traits_of(prototype_); }

  [[nodiscard]] Samples smaller() const override {
    Samples samples;
    for (Prototype& simpler : simpler_forms(prototype_))
      samples.push_back(std::make_shared<AbiSample>(std::move(simpler)));
    return samples;
  }

 private:
  Prototype prototype_;
};

SamplePtr make_sample(Random& random, std::uint64_t /*serial*/) {
  // Large aggregates all go through memory, and take the compilers long.
  constexpr std::ptrdiff_t kMostLines = 60;
  while (true) {
    auto sample = std::make_shared<AbiSample>(choose_prototype(random));
    if (std::ranges::count(sample->text(), '\n') <= kMostLines) return sample;
  }
}

SourceFiles write_program(const Samples& samples) {
  std::string functions;
  std::string declarations;
  std::string table;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    functions += replace_all(samples[i]->text(), kNumberMark, std::to_string(i)) + "\n";
    declarations += fmt::format("void clang_caller{0}(void (*)(void)), clang_callee{0}(void);\n", i);
    table +=
        fmt::format("    {{gcc_caller{0}, clang_caller{0}, (void (*)(void))gcc_callee{0}, clang_callee{0}}},\n", i);
  }
  table = declarations +
          "static const struct test {\n  void (*gcc_caller)(void (*)(void)), (*clang_caller)(void (*)(void));\n"
          "  void (*gcc_callee)(void), (*clang_callee)(void);\n} tests[] = {\n" +
          table + "};\n";
  return {
      {".c", "// CROSSGATE: link-cflags -O0 -fno-instrument-functions\n" + fmt::format(kPrelude, "clang") + functions},
      {".gcc.c", fmt::format(kPrelude, "gcc") + functions + table + kDriver}};
}

}  // namespace

Generator abi_generator() {
  return {"abi",
          "signatures",
          make_sample,
          write_program,
          10,
          kSignaturesPerProgram,
          {kNotLlvm, kWrongCode, kDisagreement, kDisagreement}};
}

}  // namespace crossgate
