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

constexpr const char* kTypes = R"(
typedef struct { void *data; int device[2], ndim; unsigned char code, bits; short lanes; long long *shape, *strides; } Tensor;
typedef struct { int index, padding; union { long long integer; Tensor *tensor; } __attribute__((aligned(8))); } Any;
typedef struct { void *sync; int count; } Group;
int TVMBackendParallelLaunch(int (*)(int, Group *, void *), void *, int), TVMBackendParallelBarrier(int, Group *);
)";

TEST_F(Tvm, TensorsCarryStridesAndMayBeOfHalves) {
  write("halves.c", std::string(kTypes) + R"(int __tvm_ffi_f(void *self, Any *arguments, int count, Any *result) {
  const Tensor *tensor = arguments[0].tensor;
  if (tensor->strides[0] != 3 || tensor->strides[1] != 1 || tensor->code != 2 || tensor->bits != 16) return 1;
  int negative = 0;
  for (int i = 0; i < 3 * tensor->shape[0]; ++i) {
    const unsigned short half = ((unsigned short *)tensor->data)[i];
    if ((half & 0x7FFF) < 0x2800 || (half & 0x7FFF) >= 0x3800) return 2;
    negative += half >> 15;
  }
  return negative < 10;
})");
  EXPECT_EQ(run_one("halves.c --call 'f(f16[40, 3])' --target all").verdict(), "pass");
  EXPECT_EQ(run_one("halves.c --call 'f(f16 1)'").code, 2);
}

TEST_F(Tvm, OurKernelsPassStridesOn) {
  write("pass.kern",
        "packed look;\nkernel k(n: i64) { buffer b: f32[2, n]; b[0, 0] = 1.0; b[1, n - 1] = 1.0; look(b); }\n");
  write("strict.c",
        std::string(kTypes) + R"(int TVMFFIFunctionCall(void *handle, Any *arguments, int count, Any *result) {
  const Tensor *tensor = arguments[0].tensor;
  return tensor->strides[0] == tensor->shape[1] && tensor->strides[1] == 1 ? 42 : 1;
})");
  EXPECT_EQ(run("pass.kern --opt O2").verdict(), "pass");
  EXPECT_THAT(run_one("pass.kern --link strict.c").output, HasSubstr("returned status 42"));
}

TEST_F(Tvm, ASystemLibraryRunsInBothAbisWithRealTasks) {
  const std::string body = std::string(kTypes) + R"(
static int task(int id, Group *group, void *arrived) {
  ((int *)arrived)[id] = 1;
  TVMBackendParallelBarrier(id, group);
  return group->count < 2 || !((int *)arrived)[group->count - 1];
}
int ENTRY(void) { int arrived[64] = {0}; return TVMBackendParallelLaunch(task, arrived, 0); }
int REGISTER(const char *, void *);
void *CONTEXT;
__attribute__((constructor)) static void start(void) { REGISTER("f", ENTRY); REGISTER("setup", &CONTEXT); }
)";
  write(
      "old.c",
      "#define ENTRY f\n#define REGISTER TVMBackendRegisterSystemLibSymbol\n#define CONTEXT __tvm_module_ctx\n" + body);
  write("new.c",
        "#define ENTRY __tvm_ffi_f\n#define REGISTER TVMFFIEnvModRegisterSystemLibSymbol\n#define CONTEXT "
        "__tvm_ffi__library_ctx\n" +
            body);
  const CommandResult outcome = run("old.c new.c --call 'f()' --opt O2 --link-mode program,shared");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
}

TEST_F(Tvm, AFailedAllocationRaisesAnError) {
  write("work.kern", "kernel k(n: i64) { buffer b: f32[n]; let f = closure() -> i64 { return n; }; release(f); }\n");
  for (const auto& [failing, message] :
       {std::pair{"void *TVMBackendAllocWorkspace() { return 0; }", "MemoryError there is no memory for a workspace"},
        {"int TVMBackendFreeWorkspace() { return 1; }", "RuntimeError a workspace could not be freed"},
        {"void *crossgate_pool_create() { return 0; }", "MemoryError there is no memory for a closure"},
        {"void *crossgate_environment_new() { return 0; }", "MemoryError there is no memory for a closure"}}) {
    write("failing.c", failing);
    EXPECT_THAT(run_one("work.kern --link failing.c").output, HasSubstr(std::string("status -1, not 0: ") + message));
  }
}

TEST_F(Tvm, AnObjectIsReleasedEvenWhereANumberWasWanted) {
  write("number.kern", "packed get -> i64;\nkernel k() -> i64 { return get(); }\n");
  EXPECT_EQ(run_one("number.kern --callee 'get returns object'").verdict(), "pass");
  EXPECT_EQ(run_one("number.kern --callee 'get returns object' --fault kept-result").verdict(), "fail workspace-leak");
}

TEST_F(Tvm, NestedParallelLoopsAreRefusedHoweverTheyComeAbout) {
  write("closure.kern",
        "kernel k() {\n  let f = closure() { parallel for j in 0..2 {} };\n  parallel for i in 0..2 { f(); }\n}\n");
  EXPECT_THAT(run_one("closure.kern").output, testing::ContainsRegex("closure.kern:2.* cannot be nested"));
  write("nested.c", std::string(kTypes) + R"(static int inner(int id, Group *group, void *none) { return 0; }
static int outer(int id, Group *group, void *none) { return TVMBackendParallelLaunch(inner, 0, 0); }
int __tvm_ffi_f(void) { return TVMBackendParallelLaunch(outer, 0, 0); })");
  const CommandResult outcome = run_one("nested.c --call 'f()'");
  EXPECT_EQ(outcome.verdict(), "fail result");
  EXPECT_THAT(outcome.output, HasSubstr("launched from inside another, which TVM refuses"));
}

}  // namespace
}  // namespace crossgate
