// IR that a JIT made for its own machine and process.
#include <fmt/core.h>

#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

constexpr const char* kHeader = R"(target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-conda-linux-gnu"
attributes #0 = { "target-cpu"="znver4" "target-features"="+avx512f" }
)";

class Retarget : public Workbench {
 protected:
  /// A function `i64 f(i64 %n)` with that body, which must give `%r`.
  void write_function(const std::string& body, const std::string& more = "") const {
    write("f.ll", fmt::format("{}define i64 @f(i64 %n) #0 {{\n{}\n  ret i64 %r\n}}\n{}\n", kHeader, body, more));
  }
  [[nodiscard]] CommandResult retarget(const std::string& options) const {
    return run_one("f.ll --retarget --call 'i64 f(i64 n)' --expect n " + options);
  }
};

TEST_F(Retarget, PortableCodeRunsEverywhereButOnlyWhenAsked) {
  write_function(R"(%slot = alloca i64
store i64 %n, ptr %slot
call void asm sideeffect "", "r,~{memory},~{dirflag}"(ptr %slot)
%r = load i64, ptr %slot)",
                 R"(module asm ".intel_syntax"
define x86_fp80 @"not called"(x86_fp80 %x, ...) {
  %p = call ptr asm "movq %fs:0, $0 # }", "=r"() ; }
  ret x86_fp80 %x
})");
  EXPECT_EQ(retarget("--target aarch64,ppc,s390x --llvm " + oldest_llvm() + "," + linked_llvm().spelling).verdict(),
            "pass");
  EXPECT_EQ(run_one("f.ll --call 'i64 f(i64 n)' --target aarch64").verdict(), "skip");
  ASSERT_EQ(execute(linked_llvm().tool("opt") + " f.ll -o f.bc").code, 0);
  EXPECT_EQ(run_one("f.bc --retarget --call 'i64 f(i64 n)' --expect n --target aarch64").verdict(), "pass");
}

TEST_F(Retarget, AWrongAnswerOrALeakInPortableCodeStillFailsAtItsLine) {
  write_function("%r = add i64 %n, 1");
  EXPECT_EQ(retarget("--target aarch64,ppc").verdict(), "fail result");
  write("leak.ll", std::string(kHeader) + kLeakyLoop);
  const auto cause_on = [&](const std::string& target) {
    const std::string output = run_one("leak.ll --retarget --call 'i64 kernel(i64 n)' --target " + target).output;
    return output.substr(output.find("likely cause: leak.ll:"), 26);
  };
  EXPECT_EQ(cause_on("s390x"), cause_on("x86_64"));
}

TEST_F(Retarget, WhatIsReachedAndNotPortableIsNamedAndBlamesNoCompiler) {
  struct Row {
    const char *body, *more, *refused_on, *runs_on, *words;
  };
  const char* const through_table = "%f = load ptr, ptr @table\n%r = call i64 %f(i64 %n)";
  for (const auto& [body, more, refused_on, runs_on, words] : std::vector<Row>{
           {through_table,
            "@table = global ptr @g\ndefine i64 @g(i64 %n) {\n%r = call i64 asm \"nop\", \"=r,0\"(i64 %n)\nret i64 "
            "%r\n}",
            "aarch64", "x86_64", "f.ll:10: g has the inline assembly \"nop\""},
           {"call void @llvm.x86.sse2.pause()\n%r = add i64 %n, 0", "declare void @llvm.x86.sse2.pause()", "ppc64le",
            "x86_64", "calls llvm.x86.sse2.pause"},
           {"%q = call {i64, i64} @ldiv(i64 %n, i64 1)\n%r = extractvalue {i64, i64} %q, 0",
            "declare {i64, i64} @ldiv(i64, i64)", "s390x", "x86_64", "aggregate to or from ldiv"},
           {"%r = call i64 (i64, ...) @g(i64 %n)",
            "define i64 @g(i64 %n, ...) {\n%l = alloca [24 x i8]\ncall void @llvm.va_start.p0(ptr %l)\nret i64 %n\n}",
            "aarch64", "x86_64", "va_list"},
           {"%p = alloca i64\nstore i64 %n, ptr %p\n%low = load i32, ptr %p\n%r = zext i32 %low to i64", "", "s390x",
            "aarch64,arm", "takes the same memory as i64 and as i32"},
           {"%v = bitcast i64 %n to <2 x i32>\n%low = extractelement <2 x i32> %v, i32 0\n%r = zext i32 %low to i64",
            "", "ppc64", "riscv64", "casts i64 to <2 x i32>"},
           {"%p = load ptr, ptr @start\n%at = getelementptr i8, ptr %p, i64 8\n%q = load ptr, ptr %at\n%z = load i64, "
            "ptr %q\n%r = add i64 %n, %z",
            "@zero = global i64 0\n@pair = global [2 x ptr] [ptr null, ptr @zero]\n@start = global ptr @pair", "i686",
            "s390x", "finds a pointer at an offset in bytes"},
           {"%r = call swiftcc i64 @g(i64 %n)", "define swiftcc i64 @g(i64 %n) { ret i64 %n }", "riscv64", "ppc64le",
            "its calling convention is not portable"},
           // Nothing but the run shows that these two meet.
           {"%p = alloca i64\nstore i64 %n, ptr %p\n%r = call i64 @g(ptr %p)",
            "define i64 @g(ptr %p) {\n%low = load i32, ptr %p\n%r = zext i32 %low to i64\nret i64 %r\n}", "s390x",
            "ppc64le", "it may not be portable to s390x"}}) {
    write_function(body, more);
    write("f.ll", replace_all(read_file(path("f.ll")), " #0 {", " {"));
    const CommandResult outcome = retarget(std::string("--target ") + refused_on);
    EXPECT_EQ(outcome.verdict(), "error") << body;
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.output, HasSubstr(words));
    EXPECT_EQ(retarget(std::string("--target ") + runs_on).verdict(), "pass") << body;
  }
}

TEST_F(Retarget, WhatALinkedFileCallsIsReachedToo) {
  write_function(
      "%r = call i64 @outside(i64 %n)",
      "declare i64 @outside(i64)\ndefine void @inside() {\ncall void asm sideeffect \"pause\", \"\"()\nret void\n}");
  write("outside.c", "void inside(void);\nlong outside(long n) { inside(); return n; }\n");
  EXPECT_THAT(retarget("--link outside.c --target aarch64").output, HasSubstr("inside has the inline assembly"));
}

TEST_F(Retarget, ScanAnswersForTheTargetThatIsAskedFor) {
  write_function(
      "%code = alloca [64 x i8]\ncall void @llvm.init.trampoline(ptr %code, ptr @g, ptr null)\n%r = call i64 asm "
      "\"nop\", \"=r\"()",
      "declare void @llvm.init.trampoline(ptr, ptr, ptr)\ndefine void @g(ptr nest %p) { ret void }");
  EXPECT_EQ(crossgate("scan f.ll").code, 0);
  const CommandResult outcome = crossgate("scan f.ll --target s390x");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("will not work"), HasSubstr("is not portable to s390x")));
}

TEST_F(Retarget, AnAddressInAnotherProcessIsAnErrorOnlyIfItDoesHarm) {
  const auto run_with = [&](const std::string& body, const std::string& more) {
    write("f.ll", fmt::format("define i64 @f(i64 %n) {{\n{}\nret i64 %r\n}}\n{}\n", body, more));
    return run_one("f.ll --call 'i64 f(i64 n)' --expect n");
  };
  const char* const baked = "@held = global ptr inttoptr (i64 139939124524048 to ptr)";
  const CommandResult outcome = run_with("%p = load ptr, ptr @held\n%r = call i64 %p(i64 %n)", baked);
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("held has the address 0x7f461dceb410"), HasSubstr("--image-codegen")));
  // llc 22 crashes on such an alias for x86, which is its own fault, and refuses it for aarch64.
  const CommandResult crashed =
      run_with("%r = load i64, ptr @0", "@0 = private alias i64, inttoptr (i64 139651521495056 to ptr)");
  EXPECT_EQ(crashed.verdict(), "fail compile");
  EXPECT_THAT(crashed.output, HasSubstr("has the address 0x7f032754c010"));
  EXPECT_EQ(run_one("f.ll --call 'i64 f(i64 n)' --target aarch64").verdict(), "error");
  EXPECT_EQ(run_with("%p = load volatile ptr, ptr @held\n%r = add i64 %n, 0", baked).verdict(), "pass");
  EXPECT_EQ(run_with("%r = load volatile i64, ptr inttoptr (i64 256 to ptr)", baked).verdict(), "fail crash");
}

}  // namespace
}  // namespace crossgate
