// Modules in TVM's older ABIs, written in C for brevity.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

constexpr const char* kLegacyModule = R"(
typedef union { long long integer; double real; void *handle; } Value;
typedef struct { float *data; int device[2], ndim, dtype; long long *shape; } Tensor;
typedef struct { void *sync; int count; } Group;
void *__tvm_module_ctx;
int (*__TVMBackendGetFuncFromEnv)(void *, const char *, void **);
int (*__TVMFuncCall)(void *, Value *, int *, int, Value *, int *);
int (*__TVMBackendParallelLaunch)(int (*)(int, Group *, void *), void *, int);
int (*__TVMBackendParallelBarrier)(int, Group *);
void (*__TVMAPISetLastError)(const char *);
static void *cache;

static int call(void *handle, long long i) {
  Value values[2] = {{i}};
  int codes[2] = {0};
  return __TVMFuncCall(handle, values, codes, 1, values + 1, codes + 1);
}

int before_the_fix(Value *arguments, int *codes, int count) {
  if (codes[0] != 7) return __TVMAPISetLastError("expected a tensor"), -1;
  for (long long i = 0; i < ((Tensor *)arguments[0].handle)->shape[0]; ++i) {
    void **handle = __builtin_alloca(sizeof *handle);
    __TVMBackendGetFuncFromEnv(__tvm_module_ctx, "my_debug", handle);
    call(*handle, i);
  }
  return 0;
}

static int task(int id, Group *group, void *arrived) {
  if (!cache) {
    void *handle;
    __TVMBackendGetFuncFromEnv(__tvm_module_ctx, "my_debug", &handle);
    cache = handle;
  }
  ((int *)arrived)[id] = 1;
  __TVMBackendParallelBarrier(id, group);
  for (int other = 0; other < group->count; ++other) if (!((int *)arrived)[other]) return 5;
  return call(cache, id);
}

int with_result(Value *arguments, int *codes, int count, Value *result, int *result_code, void *resource) {
  int arrived[64] = {0};
  result->real = arguments[0].integer * arguments[1].real;
  *result_code = 2;
  return __TVMBackendParallelLaunch(task, arrived, 0);
}
)";

class Tvm : public Workbench {
  void SetUp() override { write("module.c", kLegacyModule); }
};

TEST_F(Tvm, BothFaultsOf2018AreNamed) {
  const CommandResult outcome = run("module.c --call 'before_the_fix(f32[n])'");
  EXPECT_EQ(outcome.verdict(), "fail stack-growth,handle-cache");
  EXPECT_THAT(outcome.output, HasSubstr("my_debug was looked up 1000 times in 1000 calls; expected once"));
  EXPECT_THAT(outcome.output, HasSubstr("module.c:22)"));
}

TEST_F(Tvm, AnArgumentCheckIsQuoted) {
  const CommandResult outcome = run_one("module.c --call 'before_the_fix(i64 3)'");
  EXPECT_EQ(outcome.verdict(), "fail result");
  EXPECT_THAT(outcome.output, HasSubstr("status -1, not 0: expected a tensor"));
}

TEST_F(Tvm, ResultsBarriersAndAHarmlessRaceOnTheCacheAreFine) {
  const CommandResult outcome = run("module.c --call 'with_result(i64 n, f64 0.5)' --expect n/2");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(outcome.report.cells.at(0).handles->lookups, 3);
  EXPECT_EQ(run_one("module.c --call 'with_result(i64 n, f64 0.5)' --expect n").verdict(), "fail result");
}

}  // namespace
}  // namespace crossgate
