// The harness does not show through: what passes with stock tools passes here.
#include "harness/tests/workbench.h"
#include "toolchains/target.h"

namespace crossgate {
namespace {

class Transparency : public Workbench {
 protected:
  void expect_pass(const std::string& source, const std::string& options = "--target all") {
    write("program.c",
          "#define _GNU_SOURCE\n#include <pthread.h>\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n" +
              source);
    const CommandResult outcome = run_one("program.c " + options);
    EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  }
};

TEST_F(Transparency, AChildThatIsMeantToAbort) {
  expect_pass(R"(#include <sys/wait.h>
int main(void) {
  int status;
  if (fork() == 0) abort();
  wait(&status);
  return !WIFSIGNALED(status) || WTERMSIG(status) != SIGABRT;
})");
}

TEST_F(Transparency, NoHandlerOrSignalStackIsInstalled) {
  expect_pass(R"(int main(void) {
  stack_t stack;
  sigaltstack(NULL, &stack);
  return signal(SIGSEGV, SIG_IGN) != SIG_DFL || signal(SIGABRT, SIG_IGN) != SIG_DFL || !(stack.ss_flags & SS_DISABLE);
})");
}

TEST_F(Transparency, ACrashThatOnlyComesWithoutOurHandlersStands) {
  write(
      "shy.c",
      "#include <signal.h>\nint main(void) { return signal(SIGSEGV, SIG_DFL) == SIG_DFL ? *(volatile int *)8 : 0; }\n");
  const CommandResult outcome = run_one("shy.c --target x86_64,aarch64");
  EXPECT_EQ(outcome.verdict(), "fail crash");
  for (const CellResult& cell : outcome.report.cells) EXPECT_EQ(cell.failures.at(0).signal, "SIGSEGV");
}

TEST_F(Transparency, TheStackIsWhereLibcSaysItIs) {
  const std::string source = R"(extern char *__libc_stack_end;
int main(void) {
  pthread_attr_t attributes;
  char here, *low;
  size_t size;
  if (pthread_getattr_np(pthread_self(), &attributes) || pthread_attr_getstack(&attributes, (void **)&low, &size)) return 2;
  // A collector reads all of it.
  for (size_t i = 0; i < size; i += 4096) ((volatile char *)low)[i];
  return &here < low || &here >= low + size || (size_t)(__libc_stack_end - &here) > 8192;
})";
  expect_pass(source);
  expect_pass(source, "--link-mode shared --stack-size 1M");
}

TEST_F(Transparency, ItsOwnWriteCloseAndGetline) {
  write("own.c",
        "void write(int *p) { *p = 1; }\nvoid close(int *p) { *p += 1; }\nvoid getline(int *p) { *p += 1; }\n"
        "void open(int *p) { *p += 1; }\nvoid read(int *p) { *p += 1; }\n"
        "int main(void) { int x; write(&x), close(&x), getline(&x), open(&x), read(&x); return x != 5; }\n");
  EXPECT_EQ(run("own.c --opt O0 --forbid writable-code").verdict(), "pass");
}

TEST_F(Transparency, ItsOwnFormsOfWhatTheRuntimeUses) {
  write("own.c",
        "int calls;\nint mmap(int x) { return x + ++calls; }\nint syscall(int x) { return x + ++calls; }\n"
        "__SIZE_TYPE__ strlen(const char *text) { return ++calls; }\nint main(void) { return mmap(-1) || syscall(-2); "
        "}\n");
  EXPECT_EQ(run("own.c --opt O0 --target all").verdict(), "pass");
  EXPECT_EQ(run_one("own.c --call 'u64 strlen(str \"abc\")' --expect 1").verdict(), "pass");
}

TEST_F(Transparency, AProgramThatUsesUpItsDescriptors) {
  expect_pass("#include <sys/resource.h>\nint main(void) { return setrlimit(RLIMIT_NOFILE, &(struct rlimit){3, 3}); }",
              "");
}

TEST_F(Transparency, AMainMayEndInAnotherRoundingMode) {
  expect_pass("#include <fenv.h>\nint main(void) { return fesetround(FE_UPWARD); }", "--target x86_64,i686");
}

TEST_F(Transparency, LinkedCWithAPlainInlineFunction) {
  write("helper.c", "inline int twice(int x) { return 2 * x; }\nint help(int x) { return twice(x); }\n");
  expect_pass("int help(int);\nint main(void) { return help(2) != 4; }", "--link helper.c --target all");
}

TEST_F(Transparency, CodeThatNeedsLibatomic) {
  const std::string source = R"(struct wide { long long a, b, c; };
_Atomic struct wide shared;
int main(void) {
  shared = (struct wide){1, 2, 3};
  struct wide copy = shared;
  return copy.c != 3;
})";
  expect_pass(source, "--target all --link-mode program,shared");
  ASSERT_EQ(execute("gcc -c program.c").code, 0);
  ASSERT_EQ(execute("ar rc program.a program.o").code, 0);
  write("empty.ll", "");
  EXPECT_EQ(run_one("empty.ll --link program.a").verdict(), "pass");
}

TEST_F(Transparency, AnObjectThatIsNotPositionIndependent) {
  write("fixed.c",
        "#include <stdio.h>\nint table[9];\nint main(int count, char **words) { puts(\"hello\"); return table[count]; "
        "}\n");
  Strings objects;
  for (const Target& target : load_targets({})) {
    objects.push_back(target.name + ".o");
    ASSERT_EQ(execute(target.gcc[0] + " -O2 -fno-pic -c fixed.c -o " + objects.back()).code, 0);
  }
  const CommandResult outcome = run(join(objects, " "));
  EXPECT_EQ(outcome.report.count(Status::pass), std::ssize(objects)) << outcome.output;
  const CommandResult shared = run("x86_64.o --link-mode shared");
  EXPECT_EQ(shared.code, 2);
  EXPECT_THAT(shared.output, HasSubstr("use --link-mode program"));
}

}  // namespace
}  // namespace crossgate
