// Code that JITLink and RuntimeDyld link is judged as all other code is.
#include "harness/tests/workbench.h"
#include "reports/json.h"

namespace crossgate {
namespace {

using testing::AllOf;
using testing::ElementsAre;

class Jit : public Workbench {
 protected:
  [[nodiscard]] CommandResult run_both(const std::string& arguments) const {
    return run_one(arguments + " --link-mode jitlink,rtdyld");
  }
};

constexpr const char* kReadsVariable = R"(@variable = internal global i32 0
define i32 @main() {
  %value = load volatile i32, ptr @variable
  ret i32 %value
}
)";

TEST_F(Jit, EveryFaultOfTheBuiltInCompilerIsCaughtThere) {
  const CommandResult outcome = crossgate("selftest --link-mode jitlink,rtdyld --target x86_64 --opt O2");
  EXPECT_EQ(outcome.code, 0) << outcome.output;
}

TEST_F(Jit, TheCodeLiesWhereTheLinkerPutItAndAProgramRunsAsOneDoes) {
  write("where.c", R"(#include <dlfcn.h>
#include <stdio.h>
extern int absent(void) __attribute__((weak));
static int data = 1;
__attribute__((constructor(300))) static void second(void) { printf("second "); }
__attribute__((constructor(200))) static void first(void) { printf("first "); }
__attribute__((destructor)) static void last(void) { puts(" last"); }
int main(int count, char **words) {
  void *unused[4];
  printf("%s %d %d %ld", words[1], absent != 0, dladdr(main, (void *)unused), ((char *)&data - (char *)main) >> 30);
})");
  write("where.expected", "first second word 0 0 8 last\n");
  const CommandResult outcome =
      run_both("where.c --cflags -D_GNU_SOURCE --arg word --code-model large --jit-gap 8G --target x86_64,ppc64le");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(outcome.report.cells.at(0).jit_linker, "JITLink of LLVM " + linked_llvm().version);
  EXPECT_EQ(outcome.report.tools.at("rtdyld"), "RuntimeDyld of LLVM " + linked_llvm().version);
  EXPECT_THAT(outcome.output, HasSubstr("linked by RuntimeDyld of LLVM "));
}

TEST_F(Jit, ARelocationThatDoesNotReachIsRefusedOrFound) {
  write("far.ll", kReadsVariable);
  EXPECT_EQ(run_both("far.ll --jit-gap 1G --target x86_64,aarch64,s390x").verdict(), "pass");
  const CommandResult outcome = run_both("far.ll --jit-gap 8G --target x86_64,aarch64,s390x");
  EXPECT_EQ(outcome.verdict(), "fail link; fail link,crash");
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("is out of range of Delta32 fixup"),
                    HasSubstr("R_AARCH64_ADR_PREL_PG_HI21 in main, for .bss, needs 35 bits and has 33")));
}

TEST_F(Jit, ACutFailsEvenWhereItIsNeverRun) {
  write("unused.ll", replace_all(kReadsVariable, "main", "unused") + kQuietMain);
  const CommandResult outcome = run_one("unused.ll --link-mode rtdyld --jit-gap 8G");
  EXPECT_EQ(outcome.verdict(), "fail link");
  EXPECT_THAT(outcome.report.cells.at(0).checks_with(Verdict::failed), ElementsAre("relocations"));
}

TEST_F(Jit, FramesAreFoundWithTheirLinesInTheCodeAndInTheProcess) {
  write("leak.c", R"(void sink(void *);
void leak(int n) {
  while (n-- > 0) sink(__builtin_alloca(48));
})");
  write("sink.c", "void sink(void *pointer) { volatile char room[500]; room[0] = *(char *)pointer = 1; }\n");
  const CommandResult outcome = run_both("leak.c --link sink.c --call 'void leak(i32 n)' --target x86_64,ppc64le");
  ASSERT_EQ(outcome.verdict(), "fail stack-growth");
  for (const CellResult& cell : outcome.report.cells) {
    Strings own;
    for (const StackFrame& frame : cell.stack.value().frames) {
      if (frame.is_own()) own.push_back(frame.function + " " + frame.line);
    }
    EXPECT_THAT(own, ElementsAre("sink sink.c:1", "leak leak.c:3")) << cell.place();
  }
}

TEST_F(Jit, TheTablesOfEachObjectAreChecked) {
  write("main.ll", "declare void @middle()\ndefine i32 @main() uwtable {\n  call void @middle()\n  ret i32 0\n}\n");
  write("callback.c", "void callback(void) {}\n");
  for (const auto& [offset, verdict] : {std::pair{"0", "pass"}, {"8", "fail unwind"}}) {
    write("middle.ll", replace_all(R"(declare void @callback()
define void @middle() uwtable {
  call void asm sideeffect ".cfi_adjust_cfa_offset N", ""()
  call void @callback()
  ret void
}
)",
                                   " N", std::string(" ") + offset));
    const CommandResult outcome = run_both("main.ll --link middle.ll --link callback.c");
    EXPECT_EQ(outcome.verdict(), verdict);
    for (const CellResult& cell : outcome.report.cells) EXPECT_TRUE(cell.checks.at("unwind").was_made());
  }
}

TEST_F(Jit, AStrongDefinitionInAnotherObjectWinsOverAWeakOne) {
  write("weak.ll",
        "define weak i32 @status() { ret i32 1 }\ndefine i32 @main() {\n  %s = call i32 @status()\n  ret i32 %s\n}\n");
  write("strong.ll", "define i32 @status() { ret i32 0 }\n");
  EXPECT_EQ(run_one("weak.ll --link strong.ll --link-mode jitlink").verdict(), "pass");
  EXPECT_EQ(run_one("strong.ll --link weak.ll --link-mode jitlink").verdict(), "pass");
}

TEST_F(Jit, MissingAndCountedSymbolsAreAsElsewhere) {
  write("calls.c", "void find(void), lost(void);\nint main(int count) { find(); find(); if (count > 1) lost(); }\n");
  write("find.c", "void find(void) {}\n");
  const std::string command = "calls.c --cflags -Wno-main --link find.c";
  EXPECT_THAT(run_both(command).output, HasSubstr("link: undefined: lost"));
  EXPECT_EQ(run_both(command + " --stub-missing --max-calls find=1").verdict(), "fail handle-cache");
  EXPECT_THAT(run_both(command + " --stub-missing --arg x").output, HasSubstr("reached the missing symbol lost"));
}

TEST_F(Jit, ThreadLocalVariablesAreRefusedOrLeftUnjudged) {
  write("local.ll", replace_all(kReadsVariable, "internal global", "thread_local global"));
  const CommandResult outcome = run_both("local.ll");
  EXPECT_EQ(outcome.statuses(&CellResult::link_mode), "jitlink error, rtdyld fail");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("ORC's runtime"), HasSubstr("allocation of TLS not implemented")));
  EXPECT_EQ(run_both("local.ll --llc-arg=-emulated-tls").verdict(), "pass");
}

TEST_F(Jit, WhatCannotBeDoneIsNoPass) {
  write("main.c", "int main(void) { return 0; }\n");
  EXPECT_EQ(run_both("main.c --compiler 'gcc {input} -o {output}'").verdict(), "error");
  EXPECT_THAT(run_both("main.c --target arm --jit-gap 8G").output, HasSubstr("at most 64M on arm"));
}

TEST_F(Jit, TheShortcutGivesWhatThePlainWayGives) {
  const std::string command = "packed/cache_outlives_call fusion/dense_dense --target x86_64,aarch64";
  const Report quick = run_both(command).report;
  const Report plain = run_both(command + " --plain").report;
  ASSERT_EQ(quick.count(Status::pass), 8);
  for (std::size_t i = 0; i < quick.cells.size(); ++i) {
    EXPECT_EQ(quick.cells[i].stack, plain.cells.at(i).stack);
    EXPECT_EQ(quick.cells[i].checks, plain.cells.at(i).checks);
    EXPECT_THAT(quick.cells[i].notes, testing::IsEmpty());
  }
}

TEST_F(Jit, SupportRunsEachLinker) {
  ASSERT_EQ(crossgate("support --target x86_64,ppc --json support.json").code, 0);
  Strings rows;
  for (const Support& row : read_json(read_file(path("support.json")), "").jit_support)
    rows.push_back(row.target + " " + row.strategy + " " + row.stage);
  EXPECT_THAT(rows, ElementsAre("x86_64 jitlink works", "x86_64 rtdyld works", "ppc jitlink link", "ppc rtdyld link"));
}

TEST_F(Jit, AReproShowsTheFaultUntilTheCodeIsMended) {
  write("far.ll", kReadsVariable);
  for (const std::string linker : {"jitlink", "rtdyld"}) {
    ASSERT_EQ(
        crossgate("repro far.ll --target x86_64 --opt O2 --jit-gap 8G --out 'a folder' --link-mode " + linker).code, 0);
    EXPECT_EQ(execute("'a folder/run.sh'").code, 1);
    write("a folder/module.ll", "define i32 @main() nounwind { ret i32 0 }\n");
    const CommandResult mended = execute("'a folder/run.sh'");
    EXPECT_EQ(mended.code, 0) << mended.output;
    fs::remove_all(path("a folder"));
  }
}

TEST_F(Jit, AFindingOfTheFuzzerKeepsItsLinkMode) {
  const CommandResult found =
      crossgate("fuzz --generator kernels --count 2 --target x86_64 --opt O2 --link-mode rtdyld --jit-gap 8G");
  EXPECT_THAT(found.output, AllOf(HasSubstr("cut a relocation short"), HasSubstr(" 1 finding;")));
  EXPECT_EQ(run_one("findings").verdict(), "xfail link");
}

}  // namespace
}  // namespace crossgate
