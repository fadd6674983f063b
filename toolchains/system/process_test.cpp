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

TEST(Server, AnswersAndComesBackAfterDying) {
  Server echo({.argv = {"cat"}});
  const Strings message{"a b", "", "line\nbreak"};
  EXPECT_EQ(std::get<Server::Answer>(echo.ask(message, {})).fields, message);
  Server once(shell("head -c 4; exit 7"));
  EXPECT_EQ(std::get<Server::Answer>(once.ask({"x"}, {})).fields, Strings{"x"});
  EXPECT_EQ(std::get<Finished>(once.ask({"y"}, {})).exit.number, 7);
  EXPECT_EQ(std::get<Server::Answer>(once.ask({"z"}, {})).fields, Strings{"z"});
}

}  // namespace
}  // namespace crossgate
