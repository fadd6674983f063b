// What --stub puts in place of a missing symbol.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using Stubs = Workbench;

TEST_F(Stubs, EachKindGivesItsValueInTheDeclaredTypeInEveryLinkMode) {
  write("uses.c",
        R"(long long wide(int); float real(void); void *allocate(unsigned long); void ***record(void); void quiet(void);
extern int count; extern double scale; extern void **table[]; extern int (*absolute)(int);
int main(void) {
  quiet();
  char *bytes = allocate(1 << 20);
  bytes[(1 << 20) - 1] = 1;
  record()[3][-2] = table[9][1];
  return !(wide(1) == -5000000000 && real() == 2 && count == 16 && scale == 0.25 && absolute(-3) == 3);
})");
  const std::string stubs =
      "uses.c --stub '*=0' --stub wide=-5000000000 --stub real=2 --stub allocate=malloc --stub 'rec*=scratch' "
      "--stub table=scratch --stub count=0x10 --stub scale=0.25 --stub 'absolute=&abs' ";
  const CommandResult outcome = run_one(stubs + "--link-mode program,shared,jitlink,rtdyld --target x86_64,aarch64");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(run_one(stubs + "--target ppc").verdict(), "pass");
  EXPECT_EQ(run_one(stubs + "--stub real=3").verdict(), "fail result");
}

TEST_F(Stubs, WhatNoneCoversIsStillMissing) {
  write("uses.c", "int one(void), two(void);\nint main(void) { return one() + two(); }\n");
  EXPECT_THAT(run_one("uses.c --stub one=0").output, HasSubstr("undefined: two\n"));
  EXPECT_THAT(run_one("uses.c --stub one=0 --stub two=three").output, HasSubstr("undefined: three\n"));
  EXPECT_THAT(run_one("uses.c --stub one=two --stub two=one").output, HasSubstr("undefined: "));
  for (const char* bad : {"one", "one=", "=1", "one=1x", "'one=&'"})
    EXPECT_THAT(run_one(std::string("uses.c --stub ") + bad).output, HasSubstr("stub takes SYMBOL=VALUE")) << bad;
}

TEST_F(Stubs, JuliasWaysOfReachingCAndItsThreadNeedNoEditing) {
  write("f.ll", R"(target triple = "x86_64-unknown-linux-gnu"
@jlplt_labs_12_got = external global ptr
define i64 @f(i64 %n) {
  %thread = call ptr asm "movq %fs:0, $0", "=r"()
  %slot = getelementptr i8, ptr %thread, i64 -8
  %task = load ptr, ptr %slot
  store volatile i64 %n, ptr %task
  %labs = load ptr, ptr @jlplt_labs_12_got
  %negated = sub i64 0, %n
  %r = call i64 %labs(i64 %negated)
  ret i64 %r
}
)");
  const std::string command =
      "f.ll --call 'i64 f(i64 n)' --expect n --retarget --stub 'asm movq %fs:0*=scratch' --target x86_64,aarch64";
  EXPECT_EQ(run_one(command + " --stub-missing").verdict(), "pass");
  EXPECT_THAT(run_one(command).output, HasSubstr("undefined: jlplt_labs_12_got"));
}

}  // namespace
}  // namespace crossgate
