#include "harness/generators/operations/generator.h"

#include <fmt/core.h>

#include <mutex>

#include "harness/generators/operations/function.h"

namespace crossgate {
namespace {

using namespace operations;

/// Enough that starting the tools and the guest costs little beside them.
constexpr std::size_t kFunctionsPerProgram = 400;
constexpr std::size_t kMostRows = 20;

/// gcc builds it, so LLVM has no part in the verdict.
constexpr const char* kDriver =
    R"(// Runs generated functions on their rows, each of which holds the inputs and then the right answer.
int printf(const char*, ...);
int fflush(void*);

struct test {
  void (*function)(const unsigned char* in, unsigned char* out, unsigned char* scratch);
  const unsigned char* rows;
  int count, stride, answer_bytes;
  int little_endian_answer, big_endian_answer;  // from the start of a row
  int big_endian_rows;                          // from `rows`
};
extern const struct test tests[];
extern const int test_count;

static _Alignas(64) volatile unsigned char out[520];
static _Alignas(64) unsigned char scratch[8192];

// The eight bytes after the answer must stay as they were.
static int is_right(int number, int tells) {
  const struct test* test = &tests[number];
  const int size = test->answer_bytes;
  for (int row = 0; row < test->count; ++row) {
    const int is_big = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    const unsigned char* in = test->rows + (is_big ? test->big_endian_rows : 0) + (row * test->stride);
    const unsigned char* answer = in + (is_big ? test->big_endian_answer : test->little_endian_answer);
    for (int i = 0; i < size + 8; ++i) out[i] = 0x5a;
    test->function(in, (unsigned char*)out, scratch);
    int end = size;
    int differs = 0;
    for (int i = 0; i < size; ++i) differs |= out[i] != answer[i];
    for (int i = size; i < size + 8; ++i) end = out[i] != 0x5a ? i + 1 : end;
    if (!differs && end == size) continue;
    if (!tells) return 0;
    printf("f%d, row %d\n  stored  ", number, row);
    for (int i = 0; i < end; ++i) printf(" %02x", out[i]);
    printf("\n  expected");
    for (int i = 0; i < size; ++i) printf(" %02x", answer[i]);
    printf("\n");
    return 0;
  }
  return 1;
}

// For the fuzzer.
int run(int first) {
  for (int number = first; number < test_count; ++number) {
    printf(is_right(number, 0) ? ".\n" : "x\n");
    fflush(0);
  }
  return 0;
}

int main(void) {
  int status = 0;
  for (int number = 0; number < test_count; ++number) status |= !is_right(number, 1);
  return status;
}
)";

class OperationSample : public Sample {
 public:
  OperationSample(Function function, std::vector<Row> rows) : function_(std::move(function)), rows_(std::move(rows)) {}

  /// Null if none of its rows is defined.
  static SamplePtr of(Function function, std::size_t most_rows) {
    std::vector<Row> rows = keep_defined_rows(function, most_rows);
    return rows.empty() ? nullptr : std::make_shared<OperationSample>(std::move(function), std::move(rows));
  }

  [[nodiscard]] const FunctionText& parts() const {
    std::call_once(is_written_, [&] { parts_ = text_of(function_, rows_, RowForm::bytes); });
    return parts_;
  }
  [[nodiscard]] FunctionText readable_parts() const { return text_of(function_, rows_, RowForm::numbers); }

  [[nodiscard]] std::string text() const override { return parts().code; }
  [[nodiscard]] Traits traits() const override { return traits_of(function_, rows_, true); }
  [[nodiscard]] Traits shape() const override {
    return traits_of(function_, rows_, std::ranges::all_of(function_.nodes, &Node::is_leaf));
  }
  [[nodiscard]] int oldest_llvm() const override { return operations::oldest_llvm(function_); }

  [[nodiscard]] Samples smaller() const override {
    Samples samples;
    for (Function& simpler : simpler_forms(function_, rows_)) {
      if (SamplePtr sample = of(std::move(simpler), kMostRows)) samples.push_back(std::move(sample));
    }
    return samples;
  }

 private:
  Function function_;
  std::vector<Row> rows_;
  mutable std::once_flag is_written_;
  mutable FunctionText parts_;
};

SamplePtr make_sample(Random& random, std::uint64_t serial) {
  // Small functions find the shallow faults soonest, and then there is little left for them to find.
  const int size = static_cast<int>(std::min<std::uint64_t>(3 + (serial / 200), 40));
  while (true) {
    Function function = choose_function(random, size);
    // Each lane is a test of its own.
    const int lanes = std::ranges::max(function.nodes, {}, [](const Node& n) { return n.type.lanes; }).type.lanes;
    const std::size_t rows = lanes >= 8 ? 2 : lanes >= 4 ? 3 : lanes >= 2 ? 4 : 6;
    draw_rows(function, rows + 4, random);
    if (SamplePtr sample = OperationSample::of(std::move(function), rows)) return sample;
  }
}

SourceFiles write_program(const Samples& samples) {
  std::string text;
  Strings table;
  std::set<std::string> declarations;
  for (const SamplePtr& sample : samples) {
    const auto& function = static_cast<const OperationSample&>(*sample);
    const FunctionText parts = samples.size() == 1 ? function.readable_parts() : function.parts();
    const std::string number = std::to_string(table.size());
    text += replace_all(parts.code, kNumberMark, number) + "\n";
    table.push_back("  " + replace_all(parts.table_entry, kNumberMark, number));
    declarations.insert(parts.declarations.begin(), parts.declarations.end());
  }
  for (const auto& declaration : declarations) text += declaration + "\n";
  text += fmt::format(
      "%test = type {{ ptr, ptr, i32, i32, i32, i32, i32, i32 }}\n@test_count = constant i32 {0}\n"
      "@tests = constant [{0} x %test] [\n{1}\n]\n",
      table.size(), join(table, ",\n"));
  return {{".ll", text}, {"operations-driver.c", kDriver}};
}

}  // namespace

Generator operations_generator() {
  return {"operations", "functions", make_sample, write_program, 1, kFunctionsPerProgram, {kWrongCode}};
}

}  // namespace crossgate
