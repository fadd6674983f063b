#include "backends/graph/graph.h"

#include <gmock/gmock.h>

#include "backends/interpreter/interpreter.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

const std::string kModel =
    "graph g(X: f32[128, 128], W1: f32[128, 128], W2: f32[128, 128], Y: f32[128, 128]) { Y = dense(dense(X, W1), W2); "
    "}\n";

Graph parse(const std::string& text) { return parse_graph({"g.kern", text}); }

/// The last tensor, after running an i8 graph on these contents.
std::string compute(const std::string& text, const Strings& contents) {
  const Program program = parse(text).plain();
  std::vector<Any> tensors;
  for (const int parameter : program.first_kernel().parameters) {
    const auto& shape = program.first_kernel().variables[parameter].type.shape;
    const std::string zeros(*element_count(shape, 1), '\0');
    tensors.push_back(
        Any::of(Tensor{Prim::i8, shape, tensors.size() < contents.size() ? contents[tensors.size()] : zeros}));
  }
  Interpreter(program, {}).call(program.first_kernel(), tensors);
  return tensors.back().tensor().bytes;
}

TEST(Graph, OperatorsComputeWhatTheirNamesSay) {
  EXPECT_EQ(compute("graph g(X: i8[1, 2], W: i8[3, 2], B: i8[3], Y: i8[1, 3]) { Y = relu(bias(dense(X, W), B)); }",
                    {{1, 2}, {3, 4, 5, 6, -7, 1}, {1, 2, 3}}),
            (std::string{12, 19, 0}));
  EXPECT_EQ(
      compute("graph g(A: i8[2, 1, 2], B: i8[2, 1, 2], Y: i8[2, 1, 1]) { let P = batch_matmul(A, B); Y = add(P, P); }",
              {{1, 2, 3, 4}, {5, 6, 7, 8}}),
      (std::string{34, 106}));
  EXPECT_EQ(compute("graph g(X: i8[1, 1, 2, 2], W: i8[1, 1, 2, 2], Y: i8[1, 1, 2, 2]) { Y = conv2d(X, W, stride = 2, "
                    "padding = 1); }",
                    {{1, 2, 3, 4}, {5, 6, 7, 8}}),
            (std::string{8, 14, 18, 20}));
}

TEST(Graph, TheModelCaseIsOneTaskOfTwoBlocks) {
  const Graph graph = parse(kModel);
  ASSERT_EQ(graph.tasks.size(), 1U);
  EXPECT_EQ(graph.tasks[0].name, "fused_dense_dense");
  EXPECT_EQ(graph.tasks[0].blocks.size(), 2U);
}

TEST(Graph, EqualGroupsShareATaskAndOthersDoNot) {
  const Graph graph = parse(R"(packed p;
graph g(X: f32[4, 4], W: f32[4, 4], V: f32[2, 4], Y: f32[4, 2]) {
  let A = dense(X, W); p(A); let B = dense(A, W); fuse { Y = dense(B, V); } })");
  ASSERT_EQ(graph.tasks.size(), 2U);
  EXPECT_THAT(graph.kernel, testing::AllOf(HasSubstr("fused_dense(X, W, A)"), HasSubstr("fused_dense(A, W, B)"),
                                           HasSubstr("fused_dense_1(B, V, Y)")));
}

TEST(Graph, AnIllegalStepIsRefusedWithItsReason) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"vectorize dense.k;", "is a reduction"},
      {"parallel dense.k;", "is a reduction"},
      {"split dense.j by 8 into a, b; vectorize dense.b;", "must be the innermost"},
      {"reorder dense.k, j; vectorize dense.j;", "at most 64 lanes"},
      {"fuse dense.j, k into f;", "the init would have no place"},
      {"fuse dense.i, k into f;", "not directly inside"},
      {"split dense.i by 0 into a, b;", "at least 1"},
      {"split dense.i by 2 into j, b;", "has had a loop 'j'"},
      {"parallel dense.i; parallel dense.j;", "cannot be nested"},
      {"parallel dense_1.i; parallel dense.j; compute_at dense in dense_1.i;", "cannot be nested"},
      {"unroll dense.i; unroll dense.j;", "more than 256 copies"},
      {"compute_at dense_1 in dense.i;", "needed outside the task"},
      {"cache_read dense_1 operand 1 as w; compute_at w in dense.i;", "no loop around its reader"},
      {"compute_at dense in dense_1.i; split dense_1.i by 2 into a, b;", "no loop around its reader"},
      {"cache_read dense operand 1 as w layout 0, 0;", "each dimension"},
      {"unroll dense.z;", "no loop 'z', only i, j, k"},
      {"unroll relu.i;", "no block 'relu', only dense, dense_1"},
  };
  for (const auto& [steps, message] : cases) {
    const std::string text = kModel + "schedule { " + steps + " }";
    EXPECT_THAT([&] { parse(text); },
                ThrowsMessage<InputError>(testing::AllOf(HasSubstr("g.kern:2:"), HasSubstr(message))))
        << steps;
  }
  EXPECT_THAT([] { parse(kModel + "schedule fused_relu {}"); },
              ThrowsMessage<InputError>(HasSubstr("matches no task")));
  EXPECT_THAT([] { parse("graph g(X: f32[2, 3], Y: f32[2, 2]) { Y = dense(X, Y); }"); },
              ThrowsMessage<InputError>(HasSubstr("dense takes [m, k] and [n, k]")));
}

// This text is what version 1 wrote. It must go on being read, and its structure must go on matching.
constexpr const char* kVersion1 = R"({"version": 1, "schedules": [
  {"task": "a", "structure": "f32; dense(%0[128, 128], %1[128, 128]) -> %2[128, 128]; dense(%2, %3[128, 128]) -> %4[128, 128] out", "cost": 5,
   "steps": ["cache_write dense as c", "cache_read c operand 1 as w layout 1, 0", "split dense.j by 8 into a, b", "fuse dense.i, a into f",
             "compute_at c in dense.f", "reorder c.k, j", "vectorize c.j", "unroll c.i", "parallel dense.f"]},
  {"task": "b", "structure": "f32; dense(%0[128, 128], %1[128, 128]) -> %2[128, 128]; dense(%2, %3[128, 128]) -> %4[128, 128] out", "cost": 9, "steps": []},
  {"task": "c", "structure": "f32; dense(%0[128, 128], %1[128, 128]) -> %2[128, 128]; dense(%2, %3[128, 128]) -> %4[128, 128] out", "target": "arm", "steps": []}]})";

TEST(ScheduleDatabase, TheBestRecordForTheStructureAndTargetIsApplied) {
  const ScheduleDatabase stored =
      ScheduleDatabase::read(ScheduleDatabase::read(kVersion1, "v1.json").write(), "again.json");
  const Graph graph = parse(replace_all(kModel, "W1", "Other"));
  EXPECT_EQ(graph.choose(graph.tasks[0], {.name = "ppc"}, stored)->task, "a");
  EXPECT_EQ(graph.choose(graph.tasks[0], {.name = "arm"}, stored)->task, "c");
  EXPECT_THAT(graph.scheduled({.name = "ppc"}, stored, {}).source.text, HasSubstr("vector for c_j in 0..8"));
  const Graph smaller = parse(replace_all(kModel, "128", "64"));
  EXPECT_EQ(smaller.choose(smaller.tasks[0], {.name = "ppc"}, stored), nullptr);
}

}  // namespace
}  // namespace crossgate
