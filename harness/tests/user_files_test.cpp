// No command replaces a file of the user's.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class UserFiles : public Workbench {
 protected:
  void expect_refusal(const std::string& command, const std::string& file, const char* words) const {
    const std::string before = read_file(path(file));
    const CommandResult outcome = crossgate(command);
    EXPECT_EQ(outcome.code, 2) << command;
    EXPECT_THAT(outcome.output, HasSubstr(words)) << command;
    EXPECT_EQ(read_file(path(file)), before) << command;
  }
};

const std::string kOneCell = " --target x86_64 --opt O2";

TEST_F(UserFiles, NoReportReplacesAnInputOrWhatIsNamedLikeACase) {
  for (const char* name : {"a.ll", "b.ll"}) write(name, kQuietMain);
  for (const char* name : {"in.txt", "util.h", "c.expected", "wrap.py"}) write(name, "mine\n");
  write("reads.ll", std::string("; CROSSGATE: stdin in.txt\n") + kQuietMain);
  fs::create_symlink("a.ll", path("soft.json"));
  fs::create_hard_link(path("in.txt"), path("hard.xml"));
  expect_refusal("run --json a.ll b.ll", "a.ll", "named like a case");
  expect_refusal("run b.ll --json soft.json", "a.ll", "named like a case");
  expect_refusal("run b.ll --html util.h", "util.h", "named like a case");
  expect_refusal("run a.ll --markdown c.expected", "c.expected", "named like a case");
  expect_refusal("support --json a.ll", "a.ll", "named like a case");
  expect_refusal("run reads.ll --markdown in.txt", "in.txt", "is an input");
  expect_refusal("run reads.ll --junit hard.xml", "in.txt", "is an input");
  expect_refusal("run a.ll --compiler 'python3 wrap.py {input} {output}' --json wrap.py", "wrap.py", "is an input");

  ASSERT_EQ(crossgate("run a.ll --json r.json" + kOneCell).code, 0);
  EXPECT_EQ(crossgate("run a.ll --json r.json" + kOneCell).code, 0);
  expect_refusal("merge r.json --json r.json", "r.json", "is an input");
  expect_refusal("diff r.json r.json --html r.json", "r.json", "is an input");
  expect_refusal("run a.ll --json r.json --html ./r.json", "r.json", "two reports");
}

TEST_F(UserFiles, EmitReplacesOnlyWhatItWrote) {
  write("a.ll", kQuietMain);
  write("b.ll", main_returning(1));
  expect_refusal("emit a.ll -o a.ll", "a.ll", "is an input");
  expect_refusal("emit a.ll -o b.ll", "b.ll", "no record of writing it");
  ASSERT_EQ(crossgate("emit a.ll -o out.ll").code, 0);
  ASSERT_EQ(crossgate("emit b.ll -o out.ll").code, 0);
  EXPECT_EQ(read_file(path("out.ll")), main_returning(1));
  write("out.ll", main_returning(2));
  expect_refusal("emit a.ll -o out.ll", "out.ll", "has been changed");
}

TEST_F(UserFiles, ReduceReplacesOnlyWhatItWrote) {
  write("a.ll", main_returning(1));
  const std::string command = "reduce a.ll --time 1" + kOneCell;
  write("a.reduced.ll", "; Reduced from a.ll.\n; by hand\n");
  expect_refusal(command, "a.reduced.ll", "no record of writing it");
  fs::remove(path("a.reduced.ll"));
  ASSERT_EQ(crossgate(command).code, 0);
  EXPECT_EQ(crossgate(command).code, 0);
  write("a.reduced.ll", read_file(path("a.reduced.ll")) + "; a remark\n");
  expect_refusal(command, "a.reduced.ll", "has been changed");
}

TEST_F(UserFiles, ReproReplacesOnlyWhatItWrote) {
  write("a.ll", main_returning(1));
  write("in.txt", "1\n");
  for (const char* name : {"theirs/run.sh", "theirs/report.md"}) write(name, "mine\n");
  expect_refusal("repro a.ll --out theirs" + kOneCell, "theirs/run.sh", "not empty");

  ASSERT_EQ(crossgate("repro a.ll --stdin in.txt --out bug" + kOneCell).code, 0);
  ASSERT_TRUE(fs::exists(path("bug/input.txt")));
  for (const char* name : {"bug/built/notes.txt", "bug/good.s"}) write(name, "mine\n");
  ASSERT_EQ(crossgate("repro a.ll --out bug" + kOneCell).code, 0);
  EXPECT_FALSE(fs::exists(path("bug/input.txt")));
  for (const char* name : {"bug/built/notes.txt", "bug/good.s"}) EXPECT_EQ(read_file(path(name)), "mine\n");
  EXPECT_EQ(execute("bug/run.sh").code, 1);

  expect_refusal("repro bug/module.ll --out bug" + kOneCell, "bug/module.ll", "is an input");
  write("bug/report.md", "my own words\n");
  expect_refusal("repro a.ll --out bug" + kOneCell, "bug/report.md", "has been changed");
}

TEST_F(UserFiles, KeptFilesThatWereChangedStay) {
  write("a.ll", main_returning(1));
  ASSERT_EQ(run_one("a.ll --out kept").verdict(), "fail result");
  const fs::path first = *fs::directory_iterator(path("kept/a.ll"));
  write_file(first / "output.txt", "mine\n");
  ASSERT_EQ(run_one("a.ll --out kept").verdict(), "fail result");
  EXPECT_EQ(read_file(first / "output.txt"), "mine\n");
  EXPECT_TRUE(fs::exists(first.string() + ".2/module.o"));
}

}  // namespace
}  // namespace crossgate
