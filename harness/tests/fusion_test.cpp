#include "harness/generators/kernels/generator.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using Fusion = Workbench;

TEST_F(Fusion, RandomLegalSchedulesGiveTheUnscheduledResult) {
  std::string all;
  for (int i = 0; i < 100; ++i) {
    Random random(2026, i);
    const std::string text = generate_graph(random);
    write("graphs/" + std::to_string(i) + ".kern", text);
    all += text;
  }
  for (const char* verb :
       {"split", "reorder", "fuse", "vectorize", "unroll", "parallel", "compute_at", "cache_read", "cache_write"}) {
    EXPECT_THAT(all, HasSubstr(std::string("  ") + verb + " "));
  }
  const CommandResult outcome = run("graphs --target x86_64,ppc --opt O1");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(outcome.report.cells.size(), 200U);
}

TEST_F(Fusion, VectorInstructionsAreLookedForInTheObject) {
  EXPECT_EQ(run("fusion/vector_instructions --opt O2").verdict(), "pass");
  EXPECT_EQ(run("fusion/unscheduled --opt O2 --vectors").verdict(), "fail compile");
}

TEST_F(Fusion, AnotherCompilersModuleIsHeldToAReference) {
  write("mine.c",
        "void layer(float *x, float *w, float *y) {\n  for (int i = 0; i < 5; ++i) for (int j = 0; j < 7; ++j) {\n"
        "    float sum = 0;\n    for (int k = 6; k >= 0; --k) sum += x[i * 7 + k] * w[j * 7 + k];\n    y[i * 7 + j] = "
        "sum;\n  }\n}\n");
  const std::string head = "graph layer(X: f32[5, 7], W: f32[7, 7], Y: f32[5, 7]) ";
  write("same.kern", head + "{ Y = dense(X, W); }");
  write("other.kern", head + "{ Y = relu(dense(X, W)); }");
  const std::string call =
      "mine.c --target x86_64,s390x --call 'void layer(f32[5,7], f32[7,7], f32[5,7])' --reference ";
  EXPECT_EQ(run(call + "same.kern").verdict(), "pass");
  const CommandResult outcome = run(call + "other.kern");
  EXPECT_EQ(outcome.verdict(), "fail result");
  EXPECT_THAT(outcome.output, HasSubstr("tensor 3 has -"));
  EXPECT_EQ(run(call + "packed/loop_call").code, 2);
}

TEST_F(Fusion, ASavedScheduleIsAppliedElsewhereAndAStaleOneIsReported) {
  const std::string graph = "graph g(X: f32[4, 8], W: f32[8, 8], Y: f32[4, 8]) { Y = dense(X, W); }\n";
  write("tuned.kern", graph + "schedule { reorder dense.k, j; vectorize dense.j; }");
  write("plain.kern", replace_all(graph, "X", "Input"));
  ASSERT_EQ(crossgate("emit tuned.kern --form schedules -o db.json").code, 0);
  ASSERT_EQ(crossgate("emit fusion/odd_shapes --schedules db.json --form schedules -o db.json").code, 0);
  EXPECT_EQ(run_one("plain.kern --target aarch64 --vectors").verdict(), "fail compile");
  const CommandResult outcome = run_one("plain.kern --target aarch64 --vectors --schedules db.json");
  EXPECT_EQ(outcome.verdict(), "pass");
  EXPECT_THAT(outcome.report.notes,
              testing::ElementsAre("db.json, record 2 (fused_dense_dense) matches no task in this run"));
}

}  // namespace
}  // namespace crossgate
