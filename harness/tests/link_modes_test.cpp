// A cell is a program or a shared object, and says which.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

class LinkModes : public Workbench {
 protected:
  void SetUp() override {
    // Only a program has an interpreter.
    write("which.c", R"(#include <link.h>
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));
int main(void) {
  const ElfW(Phdr) *segments = (const void *)((const char *)&__ehdr_start + __ehdr_start.e_phoff);
  for (int i = 0; i < __ehdr_start.e_phnum; ++i) if (segments[i].p_type == PT_INTERP) return 0;
  return 1;
})");
  }

  /// Each cell's link mode and status.
  std::string modes(const std::string& arguments) { return run_one(arguments).statuses(&CellResult::link_mode); }
};

TEST_F(LinkModes, APackedModuleIsSharedAndAllElseIsAProgram) {
  ASSERT_EQ(crossgate("emit packed/loop_call -o loop.ll").code, 0);
  EXPECT_EQ(modes("packed/loop_call"), "shared pass");
  EXPECT_EQ(modes("loop.ll --call 'loop_call(f32[n])'"), "shared pass");
  EXPECT_EQ(modes("loop.ll --reference packed/loop_call"), "shared pass");
  EXPECT_EQ(modes("which.c"), "program pass");
  EXPECT_EQ(modes("which.c --link-mode program,shared"), "program pass, shared fail");
  EXPECT_EQ(modes("packed/loop_call --link-mode program,shared"), "program pass, shared pass");
  EXPECT_EQ(run_one("which.c --link-mode static").code, 2);
}

TEST_F(LinkModes, ItIsAConditionAndPartOfTheRerunCommand) {
  const std::string text = read_file(path("which.c"));
  write("both.c", "// CROSSGATE: link-mode program,shared\n// CROSSGATE: on link-mode=shared: expect 1\n" + text);
  EXPECT_EQ(modes("both.c"), "program pass, shared pass");
  write("one.c", "// CROSSGATE: link-mode program\n" + text);
  EXPECT_EQ(modes("one.c --link-mode shared"), "shared skip");
  EXPECT_THAT(run_one("which.c --link-mode shared").output,
              AllOf(HasSubstr("  O2  shared\n"), HasSubstr("--opt O2 --link-mode shared\n")));
}

TEST_F(LinkModes, ThreadLocalCodeForAProgramPassesAsOne) {
  write("tls.ll",
        "@t = dso_local thread_local(localexec) global i32 9\n"
        "define i32 @main() {\n  %r = load volatile i32, ptr @t\n  ret i32 %r\n}\n");
  EXPECT_EQ(run_one("tls.ll --expect 9 --target all").verdict(), "pass");
  EXPECT_EQ(run_one("tls.ll --expect 9 --link-mode shared").verdict(), "fail link");
}

TEST_F(LinkModes, ASharedObjectNamesWhatItLacksAndTakesStubsAndCounters) {
  write("f.c",
        "#include <stdlib.h>\nvoid absent(void);\nint f(int n) { if (n < 0) absent(); return atoi(getenv(\"LC_ALL\")) "
        "+ n; }\n");
  const std::string shared = "f.c --link-mode shared --call ";
  for (const std::string linker : {"bfd", "lld"})
    EXPECT_THAT(run_one(shared + "'i32 f(i32 n)' --linker " + linker).output, HasSubstr("link: undefined: absent\n"));
  EXPECT_EQ(run_one(shared + "'i32 f(i32 n)' --expect n --target all --stub-missing --max-calls getenv=1").verdict(),
            "pass");
  EXPECT_EQ(run_one(shared + "'i32 f(i32 n)' --stub-missing --max-calls getenv=0").verdict(), "fail handle-cache");
  const CommandResult reached = run_one(shared + "'i32 f(i32 -1)' --target all --stub-missing");
  EXPECT_EQ(reached.report.cells.size(), 9U);
  for (const CellResult& cell : reached.report.cells)
    EXPECT_EQ(cell.failures.at(0).message, "reached the missing symbol absent") << cell.target;
}

TEST_F(LinkModes, WhatASharedObjectCannotGiveIsSaid) {
  write("hidden.ll", "define hidden i32 @main() {\n  ret i32 0\n}\n");
  EXPECT_THAT(run_one("hidden.ll --link-mode shared").output, HasSubstr("'main' is hidden"));
  write("main.ll", kQuietMain);
  EXPECT_THAT(run_one("main.ll --link-mode shared --link-arg=-Wl,-z,nodlopen").output,
              HasSubstr("link: the loader refused: "));
}

TEST_F(LinkModes, ALinkedRuntimeFunctionReplacesOursInBoth) {
  write("none.c", "void *TVMBackendAllocWorkspace(void) { return 0; }\n");
  write("k.kern", "kernel k(n: i64) { buffer b: f32[n]; b[0] = 1.0; }\n");
  EXPECT_EQ(modes("k.kern --link-mode program,shared"), "program pass, shared pass");
  EXPECT_EQ(modes("k.kern --link-mode program,shared --link none.c"), "program fail, shared fail");
}

TEST_F(LinkModes, EachHasItsOwnRecordInABaseline) {
  ASSERT_EQ(run_one("which.c --link-mode program,shared --baseline base.json --bless").code, 0);
  for (const std::string mode : {"", "--link-mode program", "--link-mode shared"})
    EXPECT_THAT(run_one("which.c --baseline base.json " + mode).output, HasSubstr("holds: 0 worse, 0 better, 0 added"))
        << mode;
  EXPECT_THAT(join(split(run_one("which.c --baseline base.json --link-mode shared --expect 1").output, " "), " "),
              HasSubstr("O2 shared now passes"));
  ASSERT_EQ(run_one("which.c --baseline base.json --bless").code, 0);
  EXPECT_THAT(read_file(path("base.json")), HasSubstr("\"shared\""));
}

TEST_F(LinkModes, ARecordWithNoneIsOfItsCasesDefault) {
  const auto record = [](const std::string& name) {
    return R"({"case":")" + name + R"(","target":"x86_64","llvm":")" + linked_llvm().spelling +
           R"(","opt":"O2","status":"pass","failures":[]})";
  };
  write("base.json", R"({"version": 1, "cells": [)" + record("packed/loop_call") + "," + record("which.c") + "]}");
  const std::string gated = "packed/loop_call which.c --baseline base.json ";
  EXPECT_THAT(run_one(gated).output, HasSubstr("holds: 0 worse, 0 better, 0 added"));
  EXPECT_THAT(run_one(gated + "--link-mode program").output, HasSubstr("holds: 0 worse, 0 better, 1 added"));
  EXPECT_THAT(run_one(gated + "--fault no-handle-cache").output, HasSubstr("tripped: 1 worse, 0 better, 0 added"));
}

TEST_F(LinkModes, AReproFolderLinksAsTheCellDid) {
  const CommandResult result = crossgate("repro which.c --link-mode shared --target aarch64 --opt O2 --out bug");
  EXPECT_EQ(result.code, 0) << result.output;
  EXPECT_THAT(read_file(path("bug/run.sh")), HasSubstr("-shared"));
}

}  // namespace
}  // namespace crossgate
