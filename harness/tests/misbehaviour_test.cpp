// Code and tools that misbehave cost their own cell, and no other.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

class Misbehaviour : public Workbench {
 protected:
  /// Runs `f` between two good cases on one thread, natively and emulated, and returns its failures' text.
  std::string verdict_on(const std::string& body, const std::string& options = "") {
    write("suite/b.c",
          "// CROSSGATE: call i32 f()\n// CROSSGATE: expect 0\n#include <signal.h>\n#include <stdio.h>\n"
          "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
          "int TVMFFIEnvModLookupFromImports(void*, const char*, void**);\nint f(void) {\n" +
              body + "\n}\n");
    for (const char* good : {"suite/a.kern", "suite/c.kern"}) write(good, "packed p;\nkernel k(n: i64) { p(n); }\n");
    std::set<std::string> verdicts;
    const CommandResult outcome = run("suite -j 1 --target x86_64,aarch64 --opt O0 " + options);
    EXPECT_EQ(outcome.report.cells.size(), 6U) << outcome.output;
    for (const CellResult& cell : outcome.report.cells) {
      if (cell.name != "suite/b.c") {
        EXPECT_EQ(cell.status, Status::pass) << outcome.output;
      } else {
        verdicts.insert(cell.failures.empty() ? std::string(name_of(cell.status))
                                              : name_of(cell.kinds()) + ": " + cell.failures[0].message);
      }
    }
    return join(Strings(verdicts.begin(), verdicts.end()), "; ");
  }

  CommandResult with_llc(const std::string& misdeed) {
    write_script("llvm/llc",
                 "case \"$*\" in *bad.ll*) " + misdeed + ";; esac\nexec " + linked_llvm().tool("llc") + " \"$@\"");
    write("suite/bad.ll", kQuietMain);
    write("suite/good.ll", kQuietMain);
    return run_one("suite -j 1 --llvm llvm --timeout 3");
  }
};

TEST_F(Misbehaviour, AnEndlessLoop) {
  EXPECT_EQ(verdict_on("for (volatile int i = 0;;) ++i;", "--timeout 3"),
            "timeout: the code did not finish within 3 s");
}

TEST_F(Misbehaviour, AMainThatStopsItselfIsNoPass) {
  write("stop.c", "#include <signal.h>\nint main(void) { raise(SIGSTOP); return 0; }\n");
  EXPECT_EQ(run_one("stop.c --timeout 2").verdict(), "fail timeout");
}

TEST_F(Misbehaviour, ChildrenLeftBehind) {
  const std::string file = path("children");
  EXPECT_EQ(verdict_on("int child = fork();\nif (child == 0) { setsid(); for (;;) pause(); }\nFILE* list = fopen(\"" +
                       file + "\", \"a\");\nfprintf(list, \"%d\\n\", child);\nfclose(list);\nreturn 1;"),
            "result: returned 1; expected 0");
  for (const auto& id : split(read_file(file), "\n")) EXPECT_FALSE(fs::exists("/proc/" + id));
}

TEST_F(Misbehaviour, EndlessOutput) {
  EXPECT_EQ(verdict_on("static char block[1 << 20];\nfor (;;) write(1, block, sizeof block);"),
            "crash: the code printed more than 64 MiB");
}

TEST_F(Misbehaviour, ClosedDescriptors) {
  const std::string close_all = "for (int i = 0; i < 1024; ++i) close(i);\n";
  EXPECT_EQ(verdict_on(close_all + "return 1;"), "result: returned 1; expected 0");
  EXPECT_EQ(verdict_on(close_all + "return 0;"), "pass");
}

TEST_F(Misbehaviour, ScribblingOverTheRuntime) {
  EXPECT_THAT(
      verdict_on(
          "void* handle;\nTVMFFIEnvModLookupFromImports(0, \"p\", &handle);\nmemset(handle, 0, 4096);\nreturn 0;"),
      HasSubstr("crash: the code wrote over the guest runtime's memory"));
}

TEST_F(Misbehaviour, EatingMemory) {
  EXPECT_EQ(verdict_on("for (int i = 0; i < 1000; ++i) memset(malloc(1 << 20), 1, 1 << 20);\nfor (;;) pause();",
                       "--max-memory 400M"),
            "crash: the code took more than 400 MiB of memory");
}

TEST_F(Misbehaviour, OnlyMainMayExitWithItsVerdict) {
  for (const char* way : {"exit(0);", "_exit(0);"})
    EXPECT_EQ(verdict_on(way), "crash: the process exited with status 0 before f returned");
  write("packed.c", "#include <stdlib.h>\nint __tvm_ffi_f(void) { exit(0); }\n");
  EXPECT_EQ(run_one("packed.c --call 'f()'").verdict(), "fail crash");
  write("main.c", "#include <stdlib.h>\nint main(void) { exit(0); }\n");
  EXPECT_EQ(run_one("main.c").verdict(), "pass");
}

TEST_F(Misbehaviour, EachCallSeesAFreshModule) {
  // A second call that saw the first one's count would crash, and growth could then not be measured.
  write("count.c",
        "static int calls, given = 5;\nint f(int n) { if (calls++ || given++ != 5) __builtin_trap(); return n; }\n");
  const CommandResult outcome = run_one("count.c --call 'i32 f(i32 n)' --expect n --target all");
  EXPECT_EQ(outcome.verdict(), "pass");
  for (const CellResult& cell : outcome.report.cells) EXPECT_EQ(cell.stack.value().samples.size(), 2U) << cell.target;
}

TEST_F(Misbehaviour, AnLlcThatHangs) {
  const CommandResult outcome = with_llc("sleep 1000");
  EXPECT_EQ(outcome.verdict(), "fail timeout; pass");
  EXPECT_THAT(outcome.output, HasSubstr("llc did not finish within 3 s"));
}

TEST_F(Misbehaviour, AnLlcThatIsKilledSaysNothingAboutTheCode) {
  const CommandResult outcome = with_llc("kill -KILL $$");
  EXPECT_EQ(outcome.verdict(), "error; pass");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.output, HasSubstr("llc was ended by SIGKILL from outside"));
}

TEST_F(Misbehaviour, ACrashLeavesNoCoreFile) {
  // The limit that the code is given decides that, wherever this machine would put one.
  write("limit.c",
        "#include <sys/resource.h>\nint main(void) { struct rlimit l; getrlimit(RLIMIT_CORE, &l); return l.rlim_cur != "
        "0; }\n");
  write("crash.c", "#include <signal.h>\nint main(void) { signal(SIGSEGV, SIG_DFL); return raise(SIGSEGV); }\n");
  write_script("go",
               "ulimit -c \"$(ulimit -Hc)\"\n" + shell_quote(program()) + " run limit.c crash.c --opt O0 --out kept");
  EXPECT_THAT(execute("./go").output, AllOf(HasSubstr("3 passed, 3 failed"), HasSubstr("SIGSEGV")));
  for (const auto& entry : fs::recursive_directory_iterator(path("")))
    EXPECT_THAT(entry.path().filename().string(), Not(HasSubstr("core")));
}

}  // namespace
}  // namespace crossgate
