// However crossgate is started or ended, the verdicts stand and nothing is left.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Processes : public Workbench {
 protected:
  [[nodiscard]] CommandResult under(const std::string& starter, const std::string& arguments) const {
    return execute(starter + " " + shell_quote(program()) + " " + arguments);
  }
};

TEST_F(Processes, AnIgnoredSigchldHidesNoFailure) {
  write("main.ll", "define i32 @main() {\n  ret i32 1\n}\n");
  for (const std::string way : {"", "--plain"})
    EXPECT_THAT(under("env --ignore-signal=CHLD", "run main.ll " + way).output, HasSubstr("0 passed, 9 failed\n"));
}

TEST_F(Processes, SignalsReachTheCodeThoughOurParentBlockedOrIgnoredThem) {
  write("main.c", "#include <signal.h>\nint main(void) { return raise(SIGUSR1); }\n");
  for (const std::string starter : {"env --block-signal", "env --ignore-signal=USR1"})
    EXPECT_THAT(under(starter, "run main.c --opt O0").output, HasSubstr("0 passed, 3 failed\n")) << starter;
}

TEST_F(Processes, NothingOutlivesSigkill) {
  // One spins in the long-lived guest. The other is a program, which also has a child that leaves its session.
  write("suite/spin.ll", "define i32 @main() {\n  br label %loop\nloop:\n  br label %loop\n}\n");
  write("suite/stray.c",
        "#include <fcntl.h>\n#include <unistd.h>\nint main(void) {\n  if (fork() == 0 && setsid() > 0) creat(\"" +
            path("started").string() + "\", 0600);\n  for (;;) pause();\n}\n");
  write_script("go",
               "mkdir tmp\nTMPDIR=$PWD/tmp " + shell_quote(program()) + R"sh( run suite -j 2 --target aarch64 --opt O0 &
below() { for child in $(cat /proc/$1/task/*/children 2>/dev/null); do echo $child; below $child; done; }
guests() { for id in $(below $1); do cat /proc/$id/comm 2>/dev/null; done | grep -c qemu; }
until [ -f started ] && [ "$(guests $!)" -ge 4 ]; do sleep 0.05; done
ours=$(below $!)
kill -KILL $!
alive() { for id in $ours; do grep -s '^State:.[^Z]' /proc/$id/status; done; ls tmp; }
for try in $(seq 400); do [ -n "$(alive)" ] || exit 0; sleep 0.05; done
alive
exit 1)sh");
  const CommandResult result = execute("./go");
  EXPECT_EQ(result.code, 0) << result.output;
}

TEST_F(Processes, APipeIsRefusedAndNotWaitedOn) {
  write("suite/good.ll", kQuietMain);
  write("other/good.ll", kQuietMain);
  ASSERT_EQ(execute("mkfifo suite/x.ll x.bc x.kern other/crossgate.toml").code, 0);
  for (const std::string arguments :
       {"run suite", "run suite/x.ll", "run x.bc", "scan x.kern", "list suite", "run other"}) {
    const CommandResult result = under("timeout -s KILL 20", arguments);
    EXPECT_EQ(result.code, 2) << arguments;
    EXPECT_THAT(result.output, HasSubstr("it is a pipe"));
  }
}

TEST_F(Processes, DescriptorsSufficeForManyJobsOnEveryTarget) {
  for (int i = 0; i < 16; ++i) write("suite/" + std::to_string(i) + ".ll", kQuietMain);
  EXPECT_THAT(under("prlimit --nofile=1024", "run suite --target all --opt O0,opt-O1 -j 128").output,
              HasSubstr("\n288 passed, 0 failed\n"));
  EXPECT_THAT(under("prlimit --nofile=100", "run suite/0.ll --target all -j 128").output,
              HasSubstr("\n27 passed, 0 failed\n"));
}

TEST_F(Processes, ACompilerThatRunsOutOfMemoryIsNoTimeout) {
  write("huge.ll",
        "module asm \".rept 1000000000\"\nmodule asm \".byte 1\"\nmodule asm \".endr\"\n" + std::string(kQuietMain));
  write("small.ll", kQuietMain);
  const CommandResult result = run_one("huge.ll small.ll -j 1 --max-memory 400M");
  EXPECT_EQ(result.verdict(), "fail compile; pass");
  EXPECT_THAT(result.output, HasSubstr("llc took more than 400 MiB of memory"));
}

}  // namespace
}  // namespace crossgate
