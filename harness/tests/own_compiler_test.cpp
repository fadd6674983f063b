// Other compilers' output, other LLVMs, other targets, and expected failures.
#include "harness/tests/workbench.h"
#include "toolchains/llvm/install.h"

namespace crossgate {
namespace {

using OwnCompiler = Workbench;

TEST_F(OwnCompiler, ATargetComesFromAFileOutsideTheTree) {
  write("elsewhere/board.toml", R"(name = "board"
triple = "aarch64-linux-gnu"
[tools]
gcc = ["aarch64-linux-gnu-gcc"]
runner = ["./board-runner"]
)");
  write_script("elsewhere/board-runner",
               "touch " + shell_quote(path("ran").string()) + "\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu \"$@\"");
  const CommandResult outcome = run("packed/loop_call --target-file elsewhere/board.toml --target board");
  ASSERT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(outcome.report.cells[0].target, "board");
  EXPECT_TRUE(fs::exists(path("ran")));
  environment = {"CROSSGATE_TARGETS=" + path("elsewhere").string()};
  EXPECT_EQ(run_one("packed/loop_call --target board --fault no-handle-cache").verdict(), "fail handle-cache");
}

TEST_F(OwnCompiler, ARunnerThatRunsNothingIsAnErrorNotAPass) {
  write("lazy.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"true\"]\n");
  write("main.ll", kQuietMain);
  const CommandResult outcome = run_one("main.ll --target-file lazy.toml");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_EQ(outcome.code, 3);
}

TEST_F(OwnCompiler, AnInstructionThatTheProcessorLacksIsTheMachinesFault) {
  write("old.toml", "name = \"aarch64\"\n[tools]\nemulated_cpu = \"cortex-a53\"\n");
  write("main.ll",
        "@g = global i32 0\ndefine i32 @main() {\n  %old = atomicrmw add ptr @g, i32 1 seq_cst\n  ret i32 %old\n}\n");
  EXPECT_EQ(run_one("main.ll --target aarch64 --features +lse").verdict(), "pass");
  const CommandResult outcome = run_one("main.ll --target aarch64 --features +lse --target-file old.toml");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, HasSubstr("lacks the instruction 'ldaddal"));
}

TEST_F(OwnCompiler, AFileThatNamesATripleIsNeverRetargeted) {
  write("main.ll", "target triple = \"powerpc64-ibm-linux-gnu\"\n" + std::string(kQuietMain));
  for (const char* arguments : {"main.ll", "main.ll --target all"}) {
    const CommandResult outcome = run(arguments);
    EXPECT_EQ(outcome.verdict(), "pass");
    for (const CellResult& cell : outcome.report.cells) EXPECT_EQ(cell.target, "ppc64");
  }
  const CommandResult elsewhere = run("main.ll --target x86_64");
  EXPECT_EQ(elsewhere.verdict(), "skip");
  EXPECT_EQ(elsewhere.code, 3);
  write("mac.ll", "target triple = \"arm64-apple-macosx\"\n" + std::string(kQuietMain));
  EXPECT_EQ(run("mac.ll").code, 2);
}

TEST_F(OwnCompiler, UnreadableIsToldFromCrashed) {
  if (!has_llvm(15)) GTEST_SKIP() << "LLVM 15 is not installed";
  write("new.ll", "define i32 @main() {\n  %x = or disjoint i32 0, 0\n  ret i32 %x\n}\n");
  const CommandResult unreadable = run_one("new.ll --llvm 15,19");
  EXPECT_EQ(unreadable.verdict(), "error; pass");
  EXPECT_THAT(unreadable.output, HasSubstr("cannot read new.ll"));
  write("crash.ll",
        "declare void @llvm.init.trampoline(ptr, ptr, ptr)\ndefine i32 @main() {\n  %t = alloca [64 x i8]\n"
        "  call void @llvm.init.trampoline(ptr %t, ptr @main, ptr null)\n  ret i32 0\n}\n");
  EXPECT_EQ(run_one("crash.ll --llvm 15 --target s390x").verdict(), "fail compile");
}

TEST_F(OwnCompiler, IrThatOnlyAnOldLlvmReadsStillRunsThere) {
  if (!has_llvm(15)) GTEST_SKIP() << "LLVM 15 is not installed";
  write(
      "old.ll",
      "@g = global i32 0\ndefine i32 @main() {\n  ret i32 select (i1 icmp eq (i32* @g, i32* null), i32 1, i32 0)\n}\n");
  EXPECT_EQ(run_one("old.ll --llvm 15 --opt O2,opt-O2").verdict(), "pass");
  EXPECT_EQ(run_one("old.ll").verdict(), "error");
}

TEST_F(OwnCompiler, AnOldOptIsToldTheTargetsByteOrder) {
  write(
      "order.ll",
      "@g = constant i32 7\ndefine i32 @main() {\n  %b = load i8, ptr @g\n  %r = zext i8 %b to i32\n  ret i32 %r\n}\n");
  EXPECT_EQ(run_one("order.ll --target ppc,s390x --opt opt-O2 --llvm " + oldest_llvm()).verdict(), "pass");
}

TEST_F(OwnCompiler, BitcodeObjectsAndArchivesLink) {
  write("main.ll",
        "declare i32 @a()\ndeclare i32 @b()\ndeclare i32 @c()\ndefine i32 @main() {\n  %a = call i32 @a()\n  %b = call "
        "i32 @b()\n"
        "  %c = call i32 @c()\n  %ab = add i32 %a, %b\n  %r = add i32 %ab, %c\n  ret i32 %r\n}\n");
  write("a.ll", "define i32 @a() {\n  ret i32 1\n}\n");
  write("b.c", "int b(void) { return 10; }\n");
  write("c.c", "int c(void) { return 100; }\n");
  for (const std::string& step : Strings{linked_llvm().tool("llvm-as") + " main.ll", "gcc -c b.c c.c", "ar rc c.a c.o"})
    ASSERT_EQ(execute(step).code, 0);
  for (const char* linker : {"bfd", "lld"}) {
    EXPECT_EQ(
        run_one(std::string("main.bc --link a.ll --link b.o --link c.a --expect 111 --linker ") + linker).verdict(),
        "pass");
    EXPECT_THAT(run_one(std::string("main.bc --link a.ll --linker ") + linker).output,
                HasSubstr("link: undefined: b, c\n"));
  }
  EXPECT_THAT(run_one("main.bc --link b.o --target arm").output, HasSubstr("b.o: it is for another machine"));
}

TEST_F(OwnCompiler, ASymbolMayHoldAnyCharacter) {
  write("odd.ll", R"(define hidden i64 @"a b,=(\22é\0A\5C$"(i64 %n) { ret i64 %n }
define i64 @"+ <plain>"(i64 %n) { ret i64 %n })");
  EXPECT_EQ(run(R"x(odd.ll --opt O2 --call 'i64 "a b,=(\22é\0A\\$"(i64 n)' --expect n)x").verdict(), "pass");
  EXPECT_EQ(run(R"x(odd.ll --opt O2 --call 'i64 "+ <plain>"(i64 n)' --expect n)x").verdict(), "pass");
}

TEST_F(OwnCompiler, ArgumentsOfEveryTypeReachCOnEveryTarget) {
  write("f.c",
        "#include <string.h>\ndouble f(signed char a, unsigned short b, long long c, float d, double e, const char *s, "
        "short *v, void *p) {\n"
        "  v[2] = 5; return e + a + b + c + d + strlen(s) + v[2] + !p; }\n");
  const std::string call =
      "f.c --target all --call 'f64 f(i8 -3, u16 65535, i64 n<<33, f32 0.5, f64 0.25, str \"four\", i16[3], ptr null)' "
      "--expect ";
  EXPECT_EQ(run_one(call + "n*8589934592+65542.75").verdict(), "pass");
  EXPECT_EQ(run_one(call + "n").verdict(), "fail result");
}

TEST_F(OwnCompiler, StubsTrapAndLookupsAreCountedOnEveryTarget) {
  write("f.c", R"(extern int missing_data;
void missing_function(void);
double find(int, double, long long, int, int, int, int, int, int, int, int);
double f(int n) {
  if (n == -1) missing_function();
  if (n == -2) return missing_data;
  double sum = 0;
  for (int i = 0; i < n; ++i) sum += find(1, 0.5, 2, 0, 0, 0, 0, 0, 0, 0, 3);
  return sum;
})");
  write("find.c",
        "double find(int a, double b, long long c, int d, int e, int f, int g, int h, int i, int j, int k) { return a "
        "+ b + c + k; }\n");
  const std::string common = "f.c --target all --link find.c --stub-missing ";
  EXPECT_EQ(run_one(common + "--call 'f64 f(i32 n)' --expect 6.5*n --max-calls find=1000").verdict(), "pass");
  EXPECT_EQ(run_one(common + "--call 'f64 f(i32 n)' --expect 6.5*n --max-calls find=999").verdict(),
            "fail handle-cache");
  for (const auto& [argument, symbol] : {std::pair{"-1", "missing_function"}, {"-2", "missing_data"}}) {
    for (const CellResult& cell : run_one(common + "--call 'f64 f(i32 " + argument + ")'").report.cells) {
      EXPECT_EQ(cell.failures.at(0).message, std::string("reached the missing symbol ") + symbol) << cell.target;
    }
  }
  EXPECT_EQ(run_one(common + "--call 'f64 f(i32 n)' --max-calls typo=1").code, 2);
}

TEST_F(OwnCompiler, AFolderIsASuiteAndItsHelpersAreNotCases) {
  write("s/crossgate.toml",
        "opt = [\"O2\"]\ntarget = \"x86_64\"\n[[rule]]\nfiles = \"*.toy\"\ncompiler = \"./toyc {input} "
        "{output}\"\nexpect = 4\n");
  write_script("s/toyc", "echo \"define i32 @main() { ret i32 $(cat \"$1\") }\" > \"$2\"");
  write("s/deep/four.toy", "4");
  write("s/uses.ll", "; CROSSGATE: link helper.c\n; crossgate: an ordinary comment\n" + std::string(kQuietMain));
  write("s/helper.c", "void helper(void) {}\n");
  const CommandResult outcome = run("s");
  EXPECT_EQ(outcome.verdict(), "pass");
  ASSERT_EQ(outcome.report.cells.size(), 2U);
  EXPECT_EQ(outcome.report.cells[0].name, "deep/four.toy");
  EXPECT_EQ(run("s/deep/four.toy").report.cells.at(0).name, "deep/four.toy");
}

TEST_F(OwnCompiler, ASourceWithDirectivesAndNoCompilerIsNotLeftOut) {
  const std::string text = "; CROSSGATE: expect 0\n" + std::string(kQuietMain);
  for (const char* name : {"s/main.ll", "s/main.ll~", "s/main.ll.orig", "s/notes.md"}) write(name, text);
  write_script("s/generate", text);
  EXPECT_EQ(run_one("s").report.cells.size(), 1U);
  write("s/sum.zig", "// CROSSGATE: expect 0\n");
  const CommandResult outcome = crossgate("run s");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("sum.zig"), HasSubstr("names its compiler")));
}

TEST_F(OwnCompiler, AnExpectedFailureMustFailInExactlyThatWay) {
  const auto outcome_with = [&](const std::string& directive) {
    write("leak.ll", "; CROSSGATE: call i64 kernel(i64 n)\n; CROSSGATE: " + directive + "\n" + kLeakyLoop +
                         "define i64 @fine(i64 %n) { ret i64 %n }\n");
    const CommandResult outcome = run_one(contains(directive, "fine") ? "leak.ll --call 'i64 fine(i64 n)'" : "leak.ll");
    return std::to_string(outcome.code) + " " + outcome.verdict();
  };
  EXPECT_EQ(outcome_with("on target=x86_64 llvm=15- opt!=O0: xfail stack-growth known"), "0 xfail stack-growth");
  EXPECT_EQ(outcome_with("xfail crash|stack-growth known"), "0 xfail stack-growth");
  EXPECT_EQ(outcome_with("xfail crash known"), "1 fail stack-growth");
  EXPECT_EQ(outcome_with("xfail crash,stack-growth known"), "1 fail stack-growth");
  EXPECT_EQ(outcome_with("on llvm=15-16: xfail stack-growth known"), "1 fail stack-growth");
  EXPECT_EQ(outcome_with("xfail stack-growth but this one is fine"), "1 xpass");
  EXPECT_THAT(outcome_with("xfail stack-growth"), testing::StartsWith("2 "));
}

}  // namespace
}  // namespace crossgate
