// A program finds its files as it would by hand, and harms none.

#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class DataFiles : public Workbench {
 protected:
  void write_main(const std::string& name, const std::string& body) const {
    std::string text = "#define _GNU_SOURCE\n";
    for (const auto& header :
         split("assert dirent errno fcntl glob signal stdio stdlib string sys/stat sys/time unistd", " "))
      text += "#include <" + header + ".h>\n";
    write(name, text + R"(static int first(const char *name) { FILE *f = fopen(name, "r"); return f ? getc(f) : -1; }
int main(int argc, char **argv) {
)" + body + "\n}\n");
  }

  /// It starts the program where no watch can see it, as one that goes to another machine does.
  void write_distant_runner() const {
    write_script("runner",
                 "program=$(dirname \"$1\")/../$(basename \"$(dirname \"$1\")\")/$(basename \"$1\")\nshift\nexec "
                 "\"$program\" \"$@\"");
    write("far.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"./runner\"]\n");
  }
};

constexpr const char* kUsesEverything = R"(
  glob_t found;
  struct stat status;
  assert(first("../data/in") == 'i' && first("link") == 'i' && first("whole/in") == 'i' && first(".hidden") == 'h');
  assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode) && first("dangling") == -1);
  assert(stat("v/a", &status) == 0 && status.st_size == 3 && status.st_mtime == 1000000000);
  assert(glob("v/*", 0, 0, &found) == 0 && found.gl_pathc == 3);
  assert(read(openat(open("v", O_RDONLY), "b", O_RDONLY), &status, 9) == 1);
  assert(rmdir("v/deep") != 0 && rename("v", "w") == 0 && first("w/deep/c") == 'c' && first("v/a") == -1);
  assert(unlink("../data/in") == 0 && first("link") == -1);
  assert(system("./tool") == 0 && first("made") == 'm');
  assert(chdir("..") == 0 && first("crossgate.toml") == '#');
  fputs("spoiled", fopen("tests/.hidden", "a"));)";

TEST_F(DataFiles, EveryWayOfNamingOneWorksAndLeavesTheOriginal) {
  write("s/crossgate.toml", "# a suite\n");
  for (const auto& [name, text] : {std::pair{"data/in", "i"},
                                   {"tests/.hidden", "h"},
                                   {"tests/v/a", "aaa"},
                                   {"tests/v/b", "b"},
                                   {"tests/v/deep/c", "c"}})
    write(std::string("s/") + name, text);
  write_script("s/tests/tool", "test ! -e made && echo m >made");
  fs::create_symlink("../data/in", path("s/tests/link"));
  fs::create_symlink(path("s/data"), path("s/tests/whole"));
  fs::create_symlink("nowhere", path("s/tests/.dangling"));
  ASSERT_EQ(execute("touch -d @1000000000 s/tests/v/a").code, 0);
  write_main("s/tests/a.c", replace_all(kUsesEverything, "dangling", ".dangling"));
  write_distant_runner();
  for (const char* options :
       {"--opt O2 --link-mode program,shared", "--opt O0,O2 --target x86_64 --target-file far.toml"}) {
    const CommandResult outcome = run(std::string("s/tests/a.c ") + options);
    EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  }
  EXPECT_EQ(read_file(path("s/tests/.hidden")) + read_file(path("s/data/in")) + read_file(path("s/tests/v/a")),
            "hiaaa");
  EXPECT_FALSE(fs::exists(path("s/tests/made")));
}

TEST_F(DataFiles, ACalledFunctionGetsThemTooAndNeedsNoSuite) {
  write("data/in", "7");
  write("t/a.c", "#include <stdio.h>\nint f(void) { return getc(fopen(\"../data/in\", \"r\")) - '0'; }\n");
  EXPECT_EQ(run_one("t/a.c --call 'i32 f()' --expect 7").verdict(), "pass");
  EXPECT_EQ(crossgate("run t/a.c --call 'i32 f()' --opt O2 --target x86_64 --json data/in").code, 2);
  EXPECT_EQ(read_file(path("data/in")), "7");
}

TEST_F(DataFiles, OnlyWhatIsOpenedCountsTowardTheLimit) {
  write("s/huge", "x");
  write("s/small", "s");
  fs::resize_file(path("s/huge"), std::uintmax_t{8} << 30);
  write_main("s/a.c", R"(struct stat status;
  readdir(opendir("."));
  return stat("huge", &status) != 0 || status.st_size >> 30 != 8 || first(argv[1]) < 0;)");
  EXPECT_EQ(run_one("s --arg small").verdict(), "pass");
  const CommandResult outcome = run_one("s --arg huge");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, HasSubstr("with huge they pass the limit of 1024 MiB"));
  write_distant_runner();
  EXPECT_EQ(run_one("s --arg small --target-file far.toml").verdict(), "error");
}

TEST_F(DataFiles, TheFileMacroLeadsToTheCopy) {
  const std::string spoil = "{ return fputs(\"x\", fopen(__FILE__, \"r+\")) < 0; }\n";
  write("s/crossgate.toml", "cflags = \"-I include\"\n");
  write("s/include/h.h", "#include <stdio.h>\nstatic int header(void) " + spoil);
  write("s/lib/linked.c", "#include <stdio.h>\nint linked(void) " + spoil);
  write("s/t/a.c", "#include \"h.h\"\nint linked(void);\nint own(void) " + spoil +
                       "int main(void) { return header() + linked() + own(); }\n");
  EXPECT_EQ(run_one("s/t/a.c --link s/lib/linked.c").verdict(), "pass");
  EXPECT_EQ(run_one("s/t/a.c --link s/lib/linked.c --against gcc").verdict(), "pass");
  const CommandResult outcome = run_one("s/t/a.c --link s/lib/linked.c --compiler 'gcc -fPIC -c {input} -o {output}'");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, HasSubstr("stopped from changing ../include/h.h"));
  for (const char* name : {"s/include/h.h", "s/lib/linked.c", "s/t/a.c"})
    EXPECT_EQ(read_file(path(name))[0], '#') << name;
}

TEST_F(DataFiles, ASignalNeverMakesAnOpenFail) {
  write("s/in", "i");
  write("s/a.c", R"(#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>
static void tick(int signal) {}
int main(void) {
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick}, 0);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 200}, {0, 200}}, 0);
  for (int i = 0; i < 5000; ++i) if (close(open("in", O_RDONLY)) != 0) return 1;
})");
  EXPECT_EQ(run("s --opt O0,O2").verdict(), "pass");
}

TEST_F(DataFiles, AReproHoldsWhatWasOpenedAndNothingElse) {
  write("s/crossgate.toml", "");
  for (const char* name : {"s/data/in put.json", "s/data/secret.json", "s/t/listed.json"})
    write(name, "[\"hush-hush\"]");
  write_main("s/t/a.c", R"(glob_t found;
  if (first("../data/in put.json") != '[' || (argc > 1 && glob("*.json", 0, 0, &found) != 0)) return 0;
  return 1;)");
  write_distant_runner();
  for (const char* options : {"--target aarch64 --arg lists", "--target x86_64 --link-mode shared",
                              "--target x86_64 --target-file far.toml"}) {
    const CommandResult outcome = crossgate(std::string("repro s/t/a.c --opt O2 --out bug ") + options);
    EXPECT_EQ(outcome.code, 0) << outcome.output;
    EXPECT_THAT(outcome.output, HasSubstr("which the program opened:\n  data/data/in put.json\n\n"));
    EXPECT_THAT(read_file(path("bug/report.md")), HasSubstr("data/data/in put.json"));
    EXPECT_EQ(execute("grep -rl hush-hush bug").output, "bug/data/data/in put.json\n");
  }
}

}  // namespace
}  // namespace crossgate
