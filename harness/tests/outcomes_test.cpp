// Every check accounts for itself.
#include "harness/checks/checks.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::StartsWith;

using Outcomes = Workbench;

TEST_F(Outcomes, EachCellThatRanHasOneForEachCheck) {
  write("good.ll", kQuietMain);
  write("unlinked.ll", "declare i32 @absent()\ndefine i32 @main() {\n  %r = call i32 @absent()\n  ret i32 %r\n}\n");
  write("wrong.ll", main_returning(3));
  const std::vector<CellResult> cells = run_one("good.ll unlinked.ll wrong.ll").report.cells;
  ASSERT_EQ(cells.size(), 3U);
  for (const CellResult& cell : cells) EXPECT_EQ(cell.checks.size(), all_checks().size() + 2) << cell.name;
  EXPECT_EQ(cells[0].checks.at("result").verdict, Verdict::held);
  EXPECT_EQ(cells[0].checks.at("lookups").verdict, Verdict::does_not_apply);
  EXPECT_EQ(cells[1].checks_with(Verdict::held), Strings{"compile"});
  EXPECT_EQ(cells[1].checks_with(Verdict::failed), Strings{"link"});
  EXPECT_EQ(cells[1].checks.at("result"), (CheckResult{Verdict::could_not_tell, "it did not link"}));
  EXPECT_EQ(cells[2].checks_with(Verdict::failed), Strings{"result"});
  EXPECT_EQ(cells[2].failures.at(0).exit_status, 3);
}

TEST_F(Outcomes, EveryReportNamesTheCaseThatWasNotChecked) {
  write("unjudged.ll", "define i64 @f() {\n  ret i64 1\n}\n");
  const CommandResult outcome =
      run_one("unjudged.ll --call 'i64 f()' --junit r.xml --markdown r.md --baseline base.json --bless");
  const std::string sentence = "not checked: result: the values computed, for want of --expect or --reference";
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr(sentence + " (unjudged.ll on x86_64)"), HasSubstr("0 failed, 2 could not tell")));
  EXPECT_THAT(read_file(path("r.md")),
              AllOf(HasSubstr(sentence + " (unjudged.ll on x86_64)"), HasSubstr("| result | 0 | 0 | 0 | 1 |")));
  EXPECT_THAT(read_file(path("r.xml")), AllOf(HasSubstr(sentence), HasSubstr("held: alignment, call, compile")));
  EXPECT_THAT(read_file(path("base.json")), HasSubstr(R"("could_not_tell":{"result":"the values computed)"));
}

TEST_F(Outcomes, WhatNeedsIrThatCannotBeReadIsListed) {
  if (!has_llvm(15)) GTEST_SKIP() << "LLVM 15 is not installed";
  const std::string only_old = "define i64 @old() {\n  ret i64 zext (i32 ptrtoint (ptr @old to i32) to i64)\n}\n";
  write("old.ll", only_old);
  const CommandResult outcome = run_one("old.ll --llvm 15 --call 'i64 old()'");
  EXPECT_EQ(outcome.verdict(), "pass");
  EXPECT_THAT(outcome.report.cells.at(0).unchecked,
              AllOf(Contains(StartsWith("call: ")), Contains(StartsWith("trampoline-buffers: "))));
  write("void.ll", only_old + "define void @main() {\n  ret void\n}\n");
  EXPECT_EQ(run_one("void.ll --llvm 15 --target x86_64,aarch64").verdict(), "pass");
}

TEST_F(Outcomes, ACrashAtASmallerCountLeavesATrace) {
  write("small.c", "int f(int n) { return n < 1000 ? *(volatile int *)8 : n; }\n");
  for (const char* way : {"", " --plain"}) {
    const CommandResult outcome = run_one(std::string("small.c --call 'i32 f(i32 n)' --expect n") + way);
    EXPECT_EQ(outcome.verdict(), "pass");
    EXPECT_THAT(outcome.output, testing::ContainsRegex("not checked: crash: at n = [0-9]+, SIGSEGV in f"));
  }
}

TEST_F(Outcomes, EachRepeatIsJudged) {
  write("first.c", "// CROSSGATE: repeat 3\nstatic int calls;\nint f(void) { return ++calls == 2 ? 6 : 5; }\n");
  EXPECT_THAT(run_one("first.c --call 'i32 f()' --expect 5").output,
              HasSubstr("result: call 2 of 3: returned 6; expected 5"));
  EXPECT_EQ(crossgate("repro first.c --call 'i32 f()' --expect 5 --target x86_64 --opt O2 --out r").code, 0);
  EXPECT_THAT(run_one("first.c").output, HasSubstr("repeat needs a call"));
}

TEST_F(Outcomes, WhatADestructorDoesCounts) {
  const auto with_destructor = [&](const std::string& body) {
    write("late.ll",
          "@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @late, "
          "ptr null }]\n"
          "declare void @_exit(i32)\ndefine void @main() {\n  ret void\n}\ndefine void @late() {\n" +
              body + "\n  ret void\n}\n");
    return run_one("late.ll --target x86_64,aarch64").verdict();
  };
  EXPECT_EQ(with_destructor(""), "pass");
  EXPECT_EQ(with_destructor("call void @_exit(i32 77)"), "fail result");
  EXPECT_EQ(with_destructor("store volatile i8 0, ptr inttoptr (i64 8 to ptr)"), "fail crash");
  EXPECT_EQ(crossgate("repro late.ll --target x86_64 --opt O2 --out r").code, 0);
  EXPECT_THAT(execute("r/run.sh").output, HasSubstr("FAULT: it ended with SIGSEGV"));
}

}  // namespace
}  // namespace crossgate
