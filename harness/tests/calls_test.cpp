// A call is held against the definition of its function.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Calls : public Workbench {
 protected:
  CommandResult call(const std::string& definition, const std::string& options) {
    write("f.ll", definition);
    return run_one("f.ll " + options);
  }
};

TEST_F(Calls, OneThatDoesNotFitIsBadInputAndBlamesNoCode) {
  const char* const by_address = "define i64 @f(ptr %p) {\n  %n = load i64, ptr %p\n  ret i64 %n\n}\n";
  const char* const real = "define double @f(i64 %unused, double %x) {\n  ret double %x\n}\n";
  const char* const swift = "define swiftcc ptr @f(ptr swiftself %task) {\n  ret ptr %task\n}\n";
  const char* const pair = "define fastcc {i64, i64} @f() {\n  ret {i64, i64} zeroinitializer\n}\n";
  for (const auto& [definition, options, reason] :
       {std::tuple{by_address, "--call 'i64 f(i64 n)'",
                   "'i64 f(ptr)', as f.ll defines it for x86_64: argument 1 is given as i64"},
        {real, "--call 'f64 f(i64 n)'", "argument 2 is missing"},
        {real, "--call 'f64 f(i64 n, f32 1)'", "argument 2 is given as f32"},
        {real, "--call 'f64 f(f64 n, f64 1)'", "argument 1 is given as f64"},
        {real, "--call 'i64 f(i64 n, f64 1)' --expect 1", "the result is taken as i64"},
        {real, "--call 'void f(i64 n, f64 1)' --expect 1", "a void function has no result to expect"},
        {pair, "--call 'void f()'", "passes a struct or a vector; call a wrapper"},
        {swift, "--call 'ptr f(i64 1)'", "argument 1 is given as i64"}}) {
    const CommandResult outcome = call(definition, options);
    EXPECT_EQ(outcome.verdict(), "error") << options;
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.output, HasSubstr(reason));
  }
}

TEST_F(Calls, ALoopThatWouldGetNoCountIsNoPass) {
  // On 32-bit PowerPC a long takes the upper half of an i64, which is 0.
  write("leak.c", "void f(long n) { while (n-- > 0) *(volatile char*)__builtin_alloca(16) = 1; }\n");
  EXPECT_EQ(run_one("leak.c --call 'void f(i64 n)' --target ppc,ppc64").verdict(), "error; fail stack-growth");
  EXPECT_EQ(run_one("leak.c --call 'void f(i32 n)' --target ppc").verdict(), "fail stack-growth");
}

TEST_F(Calls, AVoidMainThatReturnsHasNoStatus) {
  const char* const returns = "define void @main() {\n  ret void\n}\n";
  EXPECT_EQ(call(returns, "--target all").verdict(), "pass");
  EXPECT_EQ(call(returns, "--expect 0").code, 2);
  EXPECT_EQ(
      call("declare void @exit(i32)\ndefine void @main() {\n  call void @exit(i32 3)\n  ret void\n}\n", "").verdict(),
      "fail result");
}

TEST_F(Calls, AHarmlessDifferenceStands) {
  const char* const narrow = "define i32 @f(i32 %n, double %unused) {\n  ret i32 %n\n}\n";
  for (const char* options : {"--call 'i32 f(i64 n)' --expect n", "--call 'void f(i32 n, f64 1, i8 2)'"})
    EXPECT_EQ(call(narrow, options).verdict(), "pass") << options;
  const char* const in_pieces = "define i64 @f(i128 %x) {\n  %low = trunc i128 %x to i64\n  ret i64 %low\n}\n";
  EXPECT_EQ(call(in_pieces, "--call 'i64 f(i64 n, i64 0)' --expect n").verdict(), "pass");
  write("main.c", "int main(int count, char** words) { return 7; }\n");
  EXPECT_EQ(run_one("main.c --call 'i32 main()' --expect 7").verdict(), "pass");
}

TEST_F(Calls, AGlobMustMatchOneExportedFunction) {
  const char* const functions = R"(define internal i64 @loop_0() { ret i64 0 }
define i64 @"loop#351"(i64 %n) { ret i64 %n }
define i64 @wrapper_352() { ret i64 0 }
)";
  EXPECT_EQ(call(functions, "--call 'i64 loop*(i64 n)' --expect n").verdict(), "pass");
  EXPECT_THAT(call(functions, "--call 'i64 *35?()'").output, HasSubstr("and matches loop#351, wrapper_352"));
  EXPECT_THAT(call(functions, "--call 'i64 other*()'").output, HasSubstr("matches none of: loop#351, wrapper_352"));
  ASSERT_EQ(crossgate("emit f.ll --form obj -o f.o").code, 0);
  EXPECT_EQ(run_one("f.o --call 'i64 loop*(i64 n)' --expect n").verdict(), "pass");
}

TEST_F(Calls, AnotherConventionNeedsNoWrapper) {
  for (const char* head : {"swiftcc i64 @f(ptr swiftself %p", "i64 @f(ptr nest %p", "preserve_nonecc i64 @f(ptr %p"}) {
    const std::string text = std::string("define ") + head + R"(, i8 signext %small, i64 %n) {
  store volatile i64 %n, ptr %p
  %wide = sext i8 %small to i64
  %sum = add i64 %n, %wide
  ret i64 %sum
}
)";
    EXPECT_EQ(call(text, "--call 'i64 f(ptr scratch, i8 -3, i64 n)' --expect n-3 --target x86_64,aarch64").verdict(),
              "pass")
        << head;
  }
}

TEST_F(Calls, ScratchLeadsToMoreScratchInBothDirections) {
  write("chase.c", R"(int chase(void **at, long n) {
  for (long i = 0; i < n; ++i) at = at[i % 64 - 32];
  void **first = at[1], **second = at[2];
  *first = 0;
  return *second != 0;
})");
  EXPECT_EQ(run_one("chase.c --call 'i32 chase(ptr scratch, i32 n)' --expect 1 --target x86_64,ppc").verdict(), "pass");
}

}  // namespace
}  // namespace crossgate
