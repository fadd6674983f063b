#include "toolchains/system/tool_runner.h"

#include <gmock/gmock.h>

namespace crossgate {
namespace {

/// Prints what it finds, and then changes all of that. Its constructor counts how often it has been loaded.
constexpr const char* kTool = R"c(#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
static int data = 5, zeroed, *early;
static _Thread_local int own;
static _Alignas(65536) char page[65536];
__attribute__((constructor)) static void load(void) {
  FILE* log = fopen(LOG, "a");
  fputc('x', log);
  fclose(log);
  early = calloc(1, sizeof *early);
}
__attribute__((destructor)) static void unload(void) { printf("end\n"); }
static void* spin(void* unused) { for (;;) ++*(volatile int*)&zeroed; }
int main(int argc, char** argv) {
  char* const wanted = (char*)0x20000000;
  char* mapped = mmap(wanted, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  printf("%s %d %d %d %d %d %d %d %d %d\n", argv[1], data++, zeroed++, own++, early[0]++, page[0]++, mapped == wanted,
         access("log", F_OK), signal(SIGUSR1, SIG_IGN) == SIG_DFL, getenv("MARK") || getenv("LD_PRELOAD"));
  setenv("MARK", "1", 1);
  chdir("/");
  memset(malloc(64 << 20), 1, 64 << 20);
  pthread_t thread;
  if (strcmp(argv[1], "thread") == 0) pthread_create(&thread, NULL, spin, NULL);
  if (strcmp(argv[1], "protect") == 0) mprotect(page, sizeof page, PROT_READ);
  return strcmp(argv[1], "fail") == 0;
}
)c";

class ToolRunnerTest : public testing::Test {
 protected:
  std::string build(const Strings& flags = {}) {
    write_file(here / "tool.c", kTool);
    Strings argv{"gcc",           "-w", "-pthread",     "-DLOG=\"" + (here / "log").string() + "\"",
                 here / "tool.c", "-o", here / "a tool"};
    append(argv, flags);
    run_tool(argv);
    return here / "a tool";
  }

  /// Runs it with each argument, expects what a fresh start gives, and returns how often it was loaded.
  std::size_t loads_for(const std::string& tool, const Strings& arguments) {
    write_file(here / "log", "");
    for (const auto& argument : arguments) {
      const Finished finished = tools.run({.argv = {tool, argument}, .directory = here}, {});
      EXPECT_EQ(finished.output, argument + " 5 0 0 0 0 1 0 1 0\nend\n");
      EXPECT_EQ(finished.exit.ok(), argument != "fail");
    }
    return fs::file_size(here / "log");
  }

  TemporaryDirectory directory;
  fs::path here = directory.path();
  ServerPool servers;
  ToolRunner tools{servers};
};

TEST_F(ToolRunnerTest, EachRunStartsFromAFreshStateThoughTheToolIsLoadedOnce) {
  EXPECT_EQ(loads_for(build(), {"one", "two words", "thread", "", "last"}), 1U);
}

TEST_F(ToolRunnerTest, AServerThatCannotBePutBackIsReplaced) { EXPECT_EQ(loads_for(build(), {"protect", "next"}), 2U); }

TEST_F(ToolRunnerTest, AFailureIsConfirmedAfresh) { EXPECT_EQ(loads_for(build(), {"one", "fail", "next"}), 2U); }

TEST_F(ToolRunnerTest, ARunThatLeavesNoProductIsMadeAfresh) {
  EXPECT_TRUE(tools.run({.argv = {build(), "one"}}, {}, here / "never").exit.ok());
  EXPECT_EQ(fs::file_size(here / "log"), 2U);
}

TEST_F(ToolRunnerTest, AStaticProgramIsSimplyStarted) {
  // Once more than it is run, to find that out.
  EXPECT_EQ(loads_for(build({"-static"}), {"one", "two", "three"}), 4U);
}

TEST_F(ToolRunnerTest, AScriptIsSimplyStarted) {
  write_file(here / "script", "#!/bin/sh\nexec " + shell_quote(build()) + " \"$@\"\n");
  fs::permissions(here / "script", fs::perms::owner_all);
  EXPECT_EQ(loads_for(here / "script", {"one", "two", "three"}), 3U);
}

}  // namespace
}  // namespace crossgate
