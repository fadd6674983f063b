#include "toolchains/system/server.h"

#include <gmock/gmock.h>

namespace crossgate {
namespace {

Command shell(const std::string& script) { return {.argv = {"sh", "-c", script}}; }

TEST(Server, AnswersAndComesBackAfterDying) {
  Server echo(shell("cat >&0"));
  const Strings message{"a b", "", "line\nbreak"};
  EXPECT_EQ(std::get<Server::Answer>(echo.ask(message, {})).fields, message);
  Server once(shell("head -c 4 >&0; exit 7"));
  EXPECT_EQ(std::get<Server::Answer>(once.ask({"x"}, {})).fields, Strings{"x"});
  EXPECT_EQ(std::get<Finished>(once.ask({"y"}, {})).exit.number, 7);
  EXPECT_EQ(std::get<Server::Answer>(once.ask({"z"}, {})).fields, Strings{"z"});
}

TEST(Server, WhatIsNoMessageIsNoAnswer) {
  EXPECT_TRUE(std::holds_alternative<Finished>(Server(shell("echo Welcome >&0; cat >&0")).ask({"x"}, {})));
}

TEST(Server, AStatusThatCannotBeReadIsNotZero) {
  EXPECT_FALSE(Server::Answer{}.as_finished());
  EXPECT_FALSE(Server::Answer{{"lost"}}.as_finished());
  EXPECT_EQ(Server::Answer{{"00768"}}.as_finished()->exit.text(), "exited with status 3");
}

TEST(ServerPool, LendsAServerToOneCallerAtATimeAndKeepsIt) {
  ServerPool pool;
  ServerPool::Lease first = pool.take(shell("cat"));
  const Server* const kept = first.get();
  const ServerPool::Lease second = pool.take(shell("cat"));
  EXPECT_NE(second.get(), kept);
  first.reset();
  EXPECT_NE(pool.take(shell("cat -u")).get(), kept);
  EXPECT_EQ(pool.take(shell("cat")).get(), kept);
}

}  // namespace
}  // namespace crossgate
