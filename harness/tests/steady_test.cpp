// A verdict depends neither on the machine's load nor on the state of the cache.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using Steady = Workbench;

TEST_F(Steady, WaitingForAProcessorIsNotCountedButSleepingAndRunningAre) {
  // Each runs for 0.4 s, in a child or on a thread, while its main thread sleeps.
  const std::string head = R"(#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <sched.h>
void *work(void *unused) { while (clock() < 400000) {} return 0; }
int main(void) { )";
  for (int i = 0; i < 3; ++i) {
    write("s/child" + std::to_string(i) + ".c", head + "if (fork() == 0) work(0); else wait(0); }\n");
    write("s/thread" + std::to_string(i) + ".c",
          head + "pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); }\n");
  }
  const std::string first_processor = std::to_string(sched_getcpu());
  const CommandResult crowded = execute("taskset -c " + first_processor + " " + shell_quote(program()) +
                                        " run s --target x86_64 --opt O0 -j 6 --timeout 1");
  EXPECT_THAT(crowded.output, HasSubstr("6 passed, 0 failed"));

  write("endless/sleeps.c", head + "for (;;) usleep(1000); }\n");
  write("endless/forks.c", head + "for (;;) if (fork() == 0) _exit(0); else wait(0); }\n");
  EXPECT_EQ(run_one("endless --timeout 1").verdict(), "fail timeout");
}

TEST_F(Steady, ARunnersOwnStartIsNotCounted) {
  write_script("late", "sleep 1.3\nexec \"$@\"");
  write("late.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"./late\"]\n");
  write("a.c", "int main(void) { return 0; }\n");
  for (const char* way : {"", "--plain", "--compiler 'gcc {input} -o {output}'"})
    EXPECT_EQ(run_one(std::string("a.c --target-file late.toml --timeout 1 ") + way).verdict(), "pass") << way;
}

TEST_F(Steady, ACountThatRunsOutOfTimeIsNeitherHeldNorFailed) {
  const std::string head = "#include <alloca.h>\n#include <unistd.h>\nvoid f(int n) {\n  if (n > 1000) pause();\n";
  write("s/leaks.c", head + "  for (int i = 0; i < n; ++i) *(volatile char *)alloca(16) = 0;\n}\n");
  write("s/flat.c", head + "  *(volatile char *)alloca(n % 2 + 8) = 0;\n}\n");
  const CommandResult outcome = run_one("s --call 'void f(i32 n)' --timeout 1 --opt O0");
  ASSERT_EQ(outcome.verdict(), "pass");
  for (const CellResult& cell : outcome.report.cells) {
    EXPECT_EQ(cell.checks.at("stack-growth").verdict, Verdict::could_not_tell);
    EXPECT_THAT(cell.checks.at("stack-growth").why, HasSubstr("n = 8,000 was cut short by a limit"));
    EXPECT_EQ(contains(cell.checks.at("stack-growth").why, "it rises"), cell.name == "s/leaks.c");
  }
}

}  // namespace
}  // namespace crossgate
