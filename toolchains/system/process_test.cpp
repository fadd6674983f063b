#include "toolchains/system/process.h"

#include <gmock/gmock.h>

#include <csignal>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

using std::chrono::seconds;

Command shell(const std::string& script) { return {.argv = {"sh", "-c", script}, .under_test = true}; }

TEST(Process, GivesStatusAndBothStreams) {
  const Finished finished = run(shell("echo out; echo err >&2; exit 3"));
  EXPECT_EQ(finished.exit.text(), "exited with status 3");
  EXPECT_EQ(finished.output, "out\nerr\n");
  EXPECT_FALSE(finished.left_processes);
}

TEST(Process, NamesTheSignal) { EXPECT_EQ(run(shell("kill -SEGV $$")).exit.text(), "was ended by SIGSEGV"); }

TEST(Process, AMissingProgramIsTheEnvironmentsFault) {
  EXPECT_THROW(run({.argv = {"/no/such/program"}}), EnvironmentError);
}

TEST(Process, StopsAtTheTimeLimit) {
  EXPECT_EQ(run(shell("sleep 600"), {.time = seconds(1)}).exit.how, Exit::How::out_of_time);
}

TEST(Process, StopsAtTheOutputLimit) {
  EXPECT_EQ(run(shell("yes"), {.output = 1 << 20}).exit.how, Exit::How::out_of_output);
}

TEST(Process, EndsWhatWasLeftBehindEvenInAnotherSession) {
  const Finished finished = run(shell("sleep 600 & echo $!; setsid sleep 600 & echo $!"));
  EXPECT_TRUE(finished.left_processes);
  const Strings ids = split(finished.output, "\n");
  ASSERT_EQ(ids.size(), 2U);
  for (const auto& id : ids) EXPECT_FALSE(fs::exists("/proc/" + id)) << id;
}

TEST(Process, AnIgnoredSigchldLosesNoStatus) {
  std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(run(shell("exit 3")).exit.text(), "exited with status 3");
}

TEST(Process, NoSignalIsHandedDownBlockedOrIgnored) {
  sigset_t blocked;
  sigset_t before;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR1);
  sigprocmask(SIG_BLOCK, &blocked, &before);
  std::signal(SIGUSR2, SIG_IGN);
  EXPECT_EQ(run(shell("kill -USR1 $$")).exit.text(), "was ended by SIGUSR1");
  EXPECT_EQ(run(shell("kill -USR2 $$")).exit.text(), "was ended by SIGUSR2");
  std::signal(SIGUSR2, SIG_DFL);
  sigprocmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace
}  // namespace crossgate
