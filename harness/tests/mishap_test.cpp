// Interrupts, full disks and shared caches.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Mishap : public Workbench {
 protected:
  /// In the script, `crossgate` is the program.
  CommandResult script(const std::string& text) {
    write_script("go", "PATH=" + shell_quote(fs::path(program()).parent_path().string()) + ":$PATH\n" + text);
    return execute("./go");
  }
  [[nodiscard]] std::ptrdiff_t count_in(const std::string& directory) const {
    return std::distance(fs::directory_iterator(path(directory)), {});
  }
};

TEST_F(Mishap, AnInterruptLeavesNothingButAnIncompleteReport) {
  write("suite/a.ll", kQuietMain);
  write("suite/b.c",
        "#include <stdio.h>\n#include <unistd.h>\nint main(void) {\n  fork();\n  FILE* list = fopen(\"" +
            path("ids").string() +
            "\", \"a\");\n  fprintf(list, \"%d\\n\", getpid());\n  fclose(list);\n  for (;;) pause();\n}\n");
  ASSERT_EQ(run_one("suite/a.ll --target aarch64 --baseline base.json --bless").code, 0);
  const std::string baseline = read_file(path("base.json"));
  for (const auto& [signal, code] : {std::pair{"INT", 130}, {"TERM", 143}}) {
    const CommandResult outcome = script(std::string(R"sh(mkdir -p tmp; : >ids
TMPDIR=$PWD/tmp crossgate run suite -j 1 --target aarch64 --opt O2 --json r.json --baseline base.json --bless &
until [ "$(wc -l <ids)" = 2 ]; do sleep 0.05; done
ours=$(cat ids /proc/$!/task/*/children)
kill -)sh") + signal + R"( $!
wait $!
status=$?
for id in $ours; do [ ! -d /proc/$id ] || echo "left behind: $id"; done
exit $status)");
    EXPECT_EQ(outcome.code, code);
    EXPECT_THAT(outcome.output, Not(HasSubstr("left behind")));
    EXPECT_EQ(count_in("tmp"), 0);
    EXPECT_EQ(read_file(path("base.json")), baseline);
    EXPECT_THAT(read_file(path("r.json")), HasSubstr("\"complete\": false"));
    for (const char* use :
         {"merge r.json --baseline base.json", "diff base.json r.json", "run suite/a.ll --baseline r.json"})
      EXPECT_THAT(crossgate(use).output, HasSubstr("it is incomplete"));
  }
}

TEST_F(Mishap, AnOutputThatCannotBeWrittenLeavesTheBaselineWhole) {
  ASSERT_EQ(run("packed/loop_call --baseline base.json --bless").code, 0);
  const std::string baseline = read_file(path("base.json"));
  const CommandResult cut_short =
      script("(ulimit -f 1; exec crossgate merge .report.json --baseline base.json --bless 2>&1) | cat");
  EXPECT_THAT(cut_short.output, HasSubstr("cannot write base.json"));
  EXPECT_EQ(read_file(path("base.json")), baseline);
  EXPECT_EQ(count_in(""), 3) << "a draft was left";
  for (const char* option : {"--json /dev/full", "--html base.json/page.html", "--junit ."}) {
    const CommandResult outcome = crossgate(std::string("run packed/loop_call --target x86_64 ") + option);
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.output, HasSubstr("cannot write"));
  }
}

TEST_F(Mishap, ScratchFilesThatCannotBeWrittenBlameNoCode) {
  write("main.ll", kQuietMain);
  ASSERT_EQ(run_one("main.ll").code, 0);
  for (const char* options : {"", "--linker bfd"}) {
    for (const int blocks : {1, 4, 12}) {
      const std::string output =
          script("(ulimit -f " + std::to_string(blocks) + "; exec crossgate run main.ll --target x86_64 --opt O2 " +
                 options + " 2>&1) | cat")
              .output;
      EXPECT_THAT(output, testing::AllOf(HasSubstr(" 0 failed"), Not(HasSubstr("FAIL")))) << blocks;
    }
  }
}

TEST_F(Mishap, ACompilerOrAGuestThatFindsNoRoomBlamesNoCode) {
  write("main.src", "");
  write_script("compiler", "cat \"$0\" >/dev/full");
  write_script("cramped", "ulimit -f 1\nexec \"$@\"");
  write("cramped.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"./cramped\"]\n");
  write("main.ll", kQuietMain);
  for (const auto& [arguments, reason] :
       {std::pair{"main.src --compiler './compiler {input} {output}'", "compiler had no room to write"},
        {"main.ll --linker bfd --target-file cramped.toml", "the guest for x86_64 could not run"}}) {
    const CommandResult outcome = run_one(arguments);
    EXPECT_EQ(outcome.verdict(), "error") << outcome.output;
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.output, HasSubstr(reason));
  }
}

TEST_F(Mishap, ADiskThatFillsAtAnyStepBlamesNoCode) {
  const std::string with_own_mounts = "unshare --map-root-user --mount ";
  if (execute(with_own_mounts + "true").code != 0) GTEST_SKIP() << "this user may not mount a small disk";
  write("main.ll", kQuietMain);
  write("main.src", kQuietMain + ("; " + std::string(20000, '.')));
  write_script("compiler", R"sh(echo "$(cat "$1")" >"$2")sh");
  const std::string cell = shell_quote(program()) + " run --target x86_64 --opt opt-O2 ";
  write_script("sweep",
               "mkdir disk\nfor size in 1m 4k 8k 12k 16k 20k 24k 32k 48k; do\n"
               "mount -t tmpfs -o size=$size none disk\nexport TMPDIR=$PWD/disk\n" +
                   cell + "main.ll --linker lld\n" + cell +
                   "main.src --compiler './compiler {input} {output}'\numount disk\ndone");
  EXPECT_THAT(execute(with_own_mounts + "./sweep").output,
              testing::AllOf(HasSubstr("1 passed, 0 failed"), HasSubstr("the linker had no room"),
                             HasSubstr("compiler had no room"), Not(HasSubstr("FAIL"))));
}

TEST_F(Mishap, RunsThatShareACacheDoNotCorruptIt) {
  environment = {"CROSSGATE_CACHE=" + path("cache").string()};
  const CommandResult outcome =
      script("for i in 1 2 3; do crossgate run packed/loop_call --target x86_64 | tail -1 & done; wait");
  EXPECT_EQ(outcome.output, "3 passed, 0 failed\n3 passed, 0 failed\n3 passed, 0 failed\n");
  EXPECT_EQ(count_in("cache"), 1);
}

TEST_F(Mishap, AChangedGccOrRuntimeIsNoticed) {
  environment = {"CROSSGATE_CACHE=" + path("cache").string()};
  for (const char* part : {"bin", "libexec", "share"})
    fs::copy(data_directory() / "../.." / part, path(part), fs::copy_options::recursive);
  write("target.toml", "name = \"x86_64\"\n[tools]\ngcc = [\"" + path("gcc").string() + "\"]\n");
  const std::string command = "bin/crossgate run packed/loop_call --target-file target.toml --target x86_64 --opt O0";
  write_script("gcc", "exec x86_64-linux-gnu-gcc \"$@\"");
  EXPECT_EQ(execute(command).code, 0);
  const std::string source = read_file(path("share/crossgate/guest/tvm/errors.c"));
  write("share/crossgate/guest/tvm/errors.c", source + "#error a changed runtime\n");
  EXPECT_THAT(execute(command).output, HasSubstr("a changed runtime"));
  write("share/crossgate/guest/tvm/errors.c", source);
  EXPECT_EQ(execute(command).code, 0);
  write_script("gcc", "exec x86_64-linux-gnu-gcc -include changed-gcc.h \"$@\"");
  EXPECT_THAT(execute(command).output, HasSubstr("changed-gcc.h"));
}

}  // namespace
}  // namespace crossgate
