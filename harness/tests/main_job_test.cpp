// The bundled suite, its faults, and the exit codes.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class MainJob : public Workbench {
 protected:
  /// Takes the programs that match these globs off the PATH.
  void hide(const Strings& patterns) {
    fs::create_directories(path("bin"));
    for (const auto& entry : fs::directory_iterator("/usr/bin")) {
      if (!matches_any(patterns, entry.path().filename()))
        fs::create_symlink(entry, path("bin") / entry.path().filename());
    }
    environment = {"PATH=" + path("bin").string()};
  }

  std::string targets_run(const std::string& arguments) {
    Strings cells;
    for (const CellResult& cell : run(arguments + " --opt O0").report.cells)
      cells.push_back(cell.target + (cell.ran() ? "" : " skipped"));
    return join(cells, ", ");
  }
};

TEST_F(MainJob, TheTwoFaultsAreSeenAsTheTableSays) {
  struct Row {
    const char* faults;
    const char* verdict;
    double slope;
    std::int64_t lookups;
  };
  for (const Row& row :
       {Row{"--fault alloca-in-loop --fault no-handle-cache", "fail stack-growth,entry-alloca,handle-cache", 16, 1000},
        Row{"--fault alloca-in-loop", "fail entry-alloca", 0, 1},
        Row{"--fault no-handle-cache", "fail handle-cache", 0, 1000}, Row{"", "pass", 0, 1}}) {
    const CommandResult outcome = run(std::string("packed/loop_call ") + row.faults);
    EXPECT_EQ(outcome.verdict(), row.verdict);
    EXPECT_EQ(outcome.code, *row.faults == '\0' ? 0 : 1);
    ASSERT_EQ(outcome.report.cells.size(), 9U);
    for (const CellResult& cell : outcome.report.cells) {
      EXPECT_EQ(cell.stack->bytes_per_iteration, row.slope);
      EXPECT_EQ(cell.handles, (HandleCounts{1000, row.lookups, 1000 - row.lookups}));
    }
  }
}

TEST_F(MainJob, TenMillionCallsOverflowTheStackWithBothFaults) {
  const CommandResult outcome = run("packed/ten_million_calls --opt O2 --fault alloca-in-loop,no-handle-cache");
  EXPECT_EQ(outcome.verdict(), "fail stack-overflow,stack-growth,entry-alloca,handle-cache");
  EXPECT_THAT(outcome.output, HasSubstr("16 bytes per iteration; an 8 MiB stack overflows near n = 524,000"));
}

TEST_F(MainJob, AMissingEmulatorIsNamedAndNeverAPass) {
  hide({"qemu-aarch64"});
  const CommandResult outcome = run("packed/loop_call");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.output, HasSubstr("sudo apt-get install qemu-user"));
  for (const CellResult& cell : outcome.report.cells)
    EXPECT_EQ(cell.status, cell.target == "aarch64" ? Status::error : Status::pass);
  const CommandResult doctor = crossgate("doctor");
  EXPECT_EQ(doctor.code, 3);
  EXPECT_THAT(doctor.output, HasSubstr("To install the rest: sudo apt-get install qemu-user"));
}

TEST_F(MainJob, TheDefaultRunNeedsOnlyTheDefaultTargetsTools) {
  hide({"i686-*", "arm-*", "powerpc-*", "powerpc64-*", "riscv64-*", "s390x-*", "qemu-i386", "qemu-arm", "qemu-ppc",
        "qemu-ppc64", "qemu-riscv64", "qemu-s390x", "clang*", "flang*"});
  const CommandResult outcome = run("--opt O2");
  EXPECT_EQ(outcome.code, 0) << outcome.output;
  EXPECT_THAT(outcome.output,
              testing::ContainsRegex("it takes --target s390x to run the rest of [^\n]*/s390x-wide-aggregate.ll"));
  EXPECT_EQ(run("packed/loop_call --target s390x").code, 3);
}

TEST_F(MainJob, ACasesOwnTargetsNarrowARunButNeverWidenIt) {
  write("some.ll", "; CROSSGATE: target aarch64,arm\n" + std::string(kQuietMain));
  write("none.ll", "; CROSSGATE: target arm\n" + std::string(kQuietMain));
  EXPECT_EQ(targets_run("some.ll"), "aarch64");
  EXPECT_EQ(targets_run("some.ll --target arm,ppc"), "arm, ppc skipped");
  EXPECT_EQ(targets_run("none.ll"), "x86_64 skipped, aarch64 skipped, ppc64le skipped");
  EXPECT_EQ(run("none.ll").code, 3);
  // A suite chooses its own defaults.
  write("crossgate.toml", "target = [\"arm\", \"ppc\"]\n");
  write("any.ll", kQuietMain);
  EXPECT_EQ(targets_run("any.ll"), "arm, ppc");
  EXPECT_EQ(targets_run("some.ll"), "aarch64, arm");
}

TEST_F(MainJob, OneFaultOfTheCacheDoesNotMaskAnother) {
  EXPECT_EQ(run_one("packed/lookup_fails_once --fault racy-cache").verdict(), "pass");
  EXPECT_THAT(run_one("packed/lookup_fails_once --fault racy-cache,cached-failure").verdict(),
              HasSubstr("handle-cache"));
}

TEST_F(MainJob, BadInputExitsWithTwoAndSaysWhere) {
  write("syntax.kern", "kernel k() {\n  let = 1;\n}\n");
  write("bounds.kern", "kernel k(A: f32[n]) {\n  A[n] = 1.0;\n}\n");
  write("directive.kern", "\n// CROSSGATE: tagret arm\nkernel k() {}\n");
  write("condition.kern", "// CROSSGATE: on target=arm65: skip why\nkernel k() {}\n");
  write("syntax.ll", "define i32 @main() {\n  ret i32 %none\n}\n");
  write("fine.ll", kQuietMain);
  for (const auto& [arguments, message] : std::vector<std::pair<const char*, const char*>>{
           {"syntax.kern", "syntax.kern:2:7: expected a name"},
           {"bounds.kern", "bounds.kern:2:5: index 1000 is outside"},
           {"directive.kern", "directive.kern:2: unknown directive 'tagret'"},
           {"condition.kern", "condition.kern:1: unknown target 'arm65'"},
           {"syntax.ll", "cannot read syntax.ll: syntax.ll:2:11"},
           {"absent.ll", "no such file"},
           {"fine.ll --target vax", "unknown target 'vax'"},
           {"fine.ll --opt O9", "opt takes any of"},
           {"fine.ll --cpu typo", "does not know 'typo'"},
           {"fine.ll --llc-arg=-typo", "Unknown command line argument"},
           {"fine.ll --call 'void f()'", "it exports no 'f', only main"},
           {"fine.ll --fault alloca-in-loop", "no .kern case"},
           {"fine.ll --typo", "--typo"}}) {
    const CommandResult outcome = run_one(arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
}

TEST_F(MainJob, ARunInWhichNoCellRanIsNoSuccess) {
  write("empty/readme.txt", "");
  write("skipped.kern", "// CROSSGATE: skip not today\nkernel k() {}\n");
  EXPECT_EQ(run("empty").code, 3);
  EXPECT_EQ(run("skipped.kern").code, 3);
}

TEST_F(MainJob, TheRerunCommandGivesTheSameCell) {
  write("a folder/it's.ll", kLeakyLoop);
  const CommandResult first = run("'a folder' --call 'i64 kernel(i64 n)' --n 500 --llc-arg=-O1 --target ppc64le");
  ASSERT_EQ(first.verdict(), "fail stack-growth");
  write_script("again", "crossgate() { " + shell_quote(program()) + " \"$@\" --json again.json; }\n" +
                            first.report.cells[1].rerun);
  EXPECT_THAT(execute("./again").output, HasSubstr("0 passed, 1 failed"));
  EXPECT_THAT(read_file(path("again.json")), HasSubstr(first.report.cells[1].failures[0].message));
}

TEST_F(MainJob, EmitsIrAssemblyAndObjects) {
  EXPECT_THAT(crossgate("emit packed/loop_call --target s390x").output,
              HasSubstr("load atomic ptr, ptr @.tvm_func.my_debug acquire"));
  EXPECT_THAT(crossgate("emit packed/loop_call --target aarch64 --form asm").output, HasSubstr("ldar"));
  ASSERT_EQ(crossgate("emit packed/loop_call --target ppc --form obj -o k.o").code, 0);
  const CommandResult outcome = run("k.o --call 'loop_call(f32[n])'");
  ASSERT_EQ(outcome.verdict(), "pass");
  EXPECT_EQ(outcome.report.cells[0].target, "ppc");
}

TEST_F(MainJob, WhereLlvmHasNoTrampolinesTheBackendSaysSo) {
  const CommandResult outcome = run_one("closures/capture --closures intrinsic --target arm");
  EXPECT_EQ(outcome.verdict(), "fail trampoline");
  EXPECT_THAT(outcome.output, HasSubstr("cannot make a trampoline on arm"));
}

TEST_F(MainJob, EveryBundledCaseSaysWhatItIsAbout) {
  const Strings lines = split(crossgate("list").output, "\n");
  EXPECT_GE(lines.size(), 40U);
  for (const auto& line : lines) EXPECT_GT(split(line, " ").size(), 4U) << line;
}

}  // namespace
}  // namespace crossgate
