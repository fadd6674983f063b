// Each check that no --fault reaches is seen to fail here, on code that is wrong on purpose.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using Checks = Workbench;

/// A function whose assembly does not declare what it changes.
std::string with_assembly(const std::string& assembly) {
  return "define void @f() {\n  call void asm sideeffect \"" + assembly + "\", \"\"()\n  ret void\n}\n";
}

TEST_F(Checks, AChangedRegisterIsNamed) {
  for (const auto& [target, assembly, name] :
       std::vector<std::tuple<std::string, const char*, std::string>>{{"x86_64", "incq %r14", "r14"},
                                                                      {"aarch64", "add x23, x23, 1", "x23"},
                                                                      {"aarch64", "fneg d9, d9", "d9"},
                                                                      {"ppc64le", "addi 30, 30, 1", "r30"},
                                                                      {"ppc64le", "fneg 20, 20", "f20"},
                                                                      {"ppc64le", "vnor 27, 27, 27", "v27"},
                                                                      {"ppc64le", "crnot 13, 13", "cr2-cr4"}}) {
    write("f.ll", with_assembly(assembly));
    const CommandResult outcome = run_one("f.ll --call 'void f()' --target " + target);
    EXPECT_EQ(outcome.verdict(), "fail callee-saved");
    EXPECT_THAT(outcome.output, HasSubstr(": " + name + " did not survive"));
  }
}

TEST_F(Checks, AResultThatLacksItsExtensionIsToldFromAWrongOne) {
  const std::string rest = " i32 @f(i64 %n) {\n  %low = trunc i64 %n to i32\n  ret i32 %low\n}\n";
  write("bare.ll", "define" + rest);
  write("extended.ll", "define signext" + rest);
  const std::string options = " --target s390x --call 'i32 f(i64 (1<<40)+5)' --expect 5";
  EXPECT_THAT(run_one("bare.ll" + options).output, HasSubstr("is signext or zeroext missing?"));
  EXPECT_EQ(run_one("extended.ll" + options).verdict(), "pass");
}

TEST_F(Checks, AMovedStackPointerIsSeen) {
  for (const auto& [target, assembly] :
       {std::pair{"x86_64", "ret $$16"}, {"aarch64", "sub sp, sp, 16"}, {"ppc64le", "addi 1, 1, -16"}}) {
    write("f.ll", with_assembly(assembly));
    EXPECT_THAT(run_one(std::string("f.ll --call 'void f()' --target ") + target).output, HasSubstr("16 bytes off"))
        << target;
  }
}

TEST_F(Checks, AMisalignedCallbackIsSeen) {
  write("callback.c", "void callback(void) {}\n");
  for (const auto& [target, down, up] : {std::tuple{"x86_64", "subq $$8, %rsp", "addq $$8, %rsp"},
                                         {"aarch64", "sub sp, sp, 8", "add sp, sp, 8"},
                                         {"ppc64le", "addi 1, 1, -72", "addi 1, 1, 72"}}) {
    write("f.ll", std::string("declare void @callback()\ndefine void @f() {\n  call void asm sideeffect \"") + down +
                      "\", \"\"()\n  call void @callback()\n  call void asm sideeffect \"" + up +
                      "\", \"\"()\n  ret void\n}\n");
    const CommandResult outcome = run_one(std::string("f.ll --call 'void f()' --link callback.c --target ") + target);
    EXPECT_THAT(outcome.output, HasSubstr("callee-saved: at a callback the stack was 8 bytes off")) << target;
  }
}

TEST_F(Checks, WhereRegistersAreNotCheckedTheReportSaysSo) {
  write("main.ll", kQuietMain);
  write("bare.toml", "name = \"s390x\"\n[abi]\ncallee_saved = []\n");
  EXPECT_THAT(run_one("main.ll --target s390x --target-file bare.toml").output,
              testing::ContainsRegex("not checked: registers: .*main.ll on s390x"));
}

TEST_F(Checks, AnOverflowIsToldFromOtherCrashesOnEveryTarget) {
  write("f.c", R"(
int deep(volatile int *above) { volatile int here = *above; return deep(&here) + here; }
int recurse(void) { int zero = 0; return deep(&zero); }
void huge_frame(int n) { volatile char *frame = __builtin_alloca(n); frame[0] = 1; }
void null_store(int *volatile p) { *p = 1; }
void wild_store(int n) { volatile char here[8]; here[-n] = 1; }
void trap(void) { __builtin_trap(); }
)");
  for (const auto& [call, verdict] : {std::pair{"i32 recurse()", "fail stack-overflow"},
                                      {"void huge_frame(i32 20000000)", "fail stack-overflow"},
                                      {"void null_store(ptr null)", "fail crash"},
                                      {"void wild_store(i32 9000000)", "fail crash"},
                                      {"void trap()", "fail crash"}}) {
    const CommandResult outcome = run_one(std::string("f.c --target all --call '") + call + "'");
    EXPECT_EQ(outcome.verdict(), verdict) << outcome.output;
  }
  EXPECT_THAT(run_one("f.c --call 'void null_store(ptr null)'").output,
              HasSubstr("SIGSEGV in null_store, at address 0"));
}

TEST_F(Checks, ACrashNamesItsFunctionOnEveryTarget) {
  write("crash.c",
        "__attribute__((noinline)) static int inner(void) { return *(volatile int*)8; }\n"
        "int main(void) { return inner() + 1; }\n");
  for (const char* linking : {"", "--linker bfd"}) {
    const CommandResult outcome = run_one(std::string("crash.c --target all ") + linking);
    EXPECT_EQ(outcome.report.cells.size(), 9U);
    for (const CellResult& cell : outcome.report.cells)
      EXPECT_THAT(cell.failures.at(0).message, HasSubstr("SIGSEGV in inner")) << cell.target;
  }
}

TEST_F(Checks, DepthIsMeasuredEvenWhereOnlyZerosAreWritten) {
  write("f.c", "void f(void) { volatile char block[300000]; block[0] = 0; }\n");
  const CommandResult outcome = run_one("f.c --call 'void f()' --max-stack 256K --target all");
  EXPECT_EQ(outcome.verdict(), "fail stack-depth");
  for (const CellResult& cell : outcome.report.cells) EXPECT_NEAR(cell.stack->peak_bytes, 300300, 500) << cell.target;
}

TEST_F(Checks, AWriteOutsideATensorIsSeen) {
  write("f.c", "void f(float *a, long long n) { for (long long i = 0; i <= n; ++i) a[i] = 0; }\n");
  EXPECT_THAT(run_one("f.c --call 'void f(f32[n], i64 n)'").output,
              HasSubstr("result: memory just outside tensor 1 was written"));
}

TEST_F(Checks, AWorkspaceOverrunAndADoubleFreeAreSeen) {
  write("f.c", R"(
char *(*__TVMBackendAllocWorkspace)(int, int, long long, int, int);
int (*__TVMBackendFreeWorkspace)(int, int, void *);
int overrun(void) { char *p = __TVMBackendAllocWorkspace(1, 0, 100, 0, 8); p[100] = 0; return __TVMBackendFreeWorkspace(1, 0, p); }
int twice(void) { char *p = __TVMBackendAllocWorkspace(1, 0, 100, 0, 8); __TVMBackendFreeWorkspace(1, 0, p); return !__TVMBackendFreeWorkspace(1, 0, p); }
)");
  EXPECT_THAT(run_one("f.c --call 'overrun()'").output, HasSubstr("result: memory just past a workspace was written"));
  EXPECT_EQ(run_one("f.c --call 'twice()'").verdict(), "fail workspace-leak");
}

TEST_F(Checks, TheStackIsExecutableOnlyIfTheImageAsks) {
  write("f.c",
        "int main(void) { volatile unsigned char code[] = {0x31, 0xc0, 0xc3}; return ((int (*)(void))code)(); }\n");
  EXPECT_EQ(run_one("f.c --opt O0").verdict(), "fail crash");
  const CommandResult asked = run_one("f.c --opt O0 --link-arg=-Wl,-z,execstack");
  EXPECT_EQ(asked.verdict(), "pass");
  EXPECT_THAT(asked.output, HasSubstr("f.c asks for an executable stack"));
  EXPECT_EQ(run_one("f.c --opt O0 --link-arg=-Wl,-z,execstack --forbid exec-stack").verdict(), "fail exec-stack");
}

TEST_F(Checks, WritableCodeFailsWhereItIsForbidden) {
  write("f.c",
        "#include <sys/mman.h>\nint main(void) { return mmap(0, 4096, 7, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == "
        "MAP_FAILED; }\n");
  EXPECT_EQ(run_one("f.c").verdict(), "pass");
  EXPECT_EQ(run_one("f.c --forbid writable-code").verdict(), "fail trampoline");
}

TEST_F(Checks, AnotherCompilersShortTrampolineBufferIsSeen) {
  write("f.ll", R"(declare void @llvm.init.trampoline(ptr, ptr, ptr)
define void @body(ptr nest %e) { ret void }
define void @unused() {
  %buffer = alloca [32 x i8]
  call void @llvm.init.trampoline(ptr %buffer, ptr @body, ptr null)
  ret void
}
)" + std::string(kQuietMain));
  EXPECT_EQ(run_one("f.ll").verdict(), "pass");
  EXPECT_THAT(run_one("f.ll --target ppc64le").output,
              HasSubstr("writes 48 bytes, but only 32 are reserved\n    f.ll:5"));
  const CommandResult scan = crossgate("scan f.ll --target x86_64,ppc64le,arm");
  EXPECT_EQ(scan.code, 1);
  EXPECT_THAT(scan.output, testing::AllOf(HasSubstr("writes 48 on ppc64le"),
                                          HasSubstr("cannot make a trampoline on arm"), HasSubstr("2 warnings")));
}

TEST_F(Checks, GrowthIsExplained) {
  write("leak.ll", kLeakyLoop);
  const std::string cause = "leak.ll:6  %leak = alloca [2 x i64], align 8  (inside loop loop of kernel)";
  EXPECT_THAT(run_one("leak.ll --call 'i64 kernel(i64 n)'").output, HasSubstr("likely cause: " + cause));
  EXPECT_THAT(crossgate("scan leak.ll").output, HasSubstr(cause));
  EXPECT_THAT(
      run_one("regressions/ppc-guarded-alloca.ll --target ppc64le").report.cells.at(0).failures.at(0).notes.at(0),
      HasSubstr("the code generator is the suspect"));
}

TEST_F(Checks, ScanFindsTheLineOfEachOfManyFindings) {
  std::string text;
  for (int i = 0; i < 20000; ++i)
    text += replace_all("define void @f#() {\n  br label %l\nl:\n  %a# = alloca i8\n  br label %l\n}\n", "#",
                        std::to_string(i));
  write("many.ll", text);
  const Finished scan =
      crossgate::run({{program(), "scan", "many.ll", "--target", "x86_64"}, {}, path("")}, {.kept_output = 1 << 24});
  EXPECT_TRUE(contains(scan.output, "many.ll:119998  %a19999 = alloca i8") && contains(scan.output, "20,000 warnings"));
}

TEST_F(Checks, GrowthOutsideTheModuleIsFollowedThere) {
  write("outer.ll",
        "declare i64 @kernel(i64)\ndefine i64 @f(i64 %n) {\n  %r = call i64 @kernel(i64 %n)\n  ret i64 %r\n}\n");
  write("leak.ll", kLeakyLoop);
  write("leak.c", "long kernel(long n) { while (n-- > 0) *(volatile char*)__builtin_alloca(16) = 1; return 0; }\n");
  const std::string command = "outer.ll --call 'i64 f(i64 n)' --link ";
  EXPECT_THAT(run_one(command + "leak.ll").output, HasSubstr("likely cause: leak.ll:6"));
  EXPECT_THAT(run_one(command + "leak.c").output, HasSubstr("the frame of kernel grows"));
}

}  // namespace
}  // namespace crossgate
