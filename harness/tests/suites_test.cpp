// Nothing that the user wrote is dropped in silence: no directive, no rule and no file.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

constexpr const char* kDeep =
    "define i32 @main() {\n  %b = alloca [4096 x i8]\n  store volatile i8 0, ptr %b\n  ret i32 0\n}\n";

class Suites : public Workbench {
 protected:
  /// "name status", for each cell.
  [[nodiscard]] std::string cells(const std::string& arguments) const {
    return run_one(arguments).statuses(&CellResult::name);
  }
};

TEST_F(Suites, LinkedFoldersAreFollowedOnceAndTakeTheSuitesSettings) {
  write("s/crossgate.toml", "max-stack = 1024\n");
  write("s/good.ll", kQuietMain);
  write("other/deep.ll", kDeep);
  for (const auto& [link, to] :
       {std::pair{"s/more", "../other"}, {"s/up", ".."}, {"s/self", "."}, {"other/back", "../s"}})
    fs::create_directory_symlink(to, path(link));
  EXPECT_EQ(cells("s"), "good.ll pass, more/deep.ll fail");
  EXPECT_EQ(cells("s/more/deep.ll"), "more/deep.ll fail");
  fs::create_directory_symlink("s", path("alias"));
  EXPECT_EQ(cells("alias/more"), "good.ll pass, more/deep.ll fail");
}

TEST_F(Suites, NoCaseVanishesByItsNameOrItsLinks) {
  write("s/B.LL", main_returning(1));
  write("s/itself.ll", "; CROSSGATE: link itself.ll\n" + main_returning(1));
  write("s/user.ll", "; CROSSGATE: link helper.ll\n; CROSSGATE: link both.ll\n" + main_returning(0));
  write("s/helper.ll", "");
  write("s/both.ll", "; CROSSGATE: call i32 f()\n; CROSSGATE: expect 1\ndefine i32 @f() {\n  ret i32 2\n}\n");
  EXPECT_EQ(cells("s"), "s/B.LL fail, s/both.ll fail, s/itself.ll fail, s/user.ll pass");
  EXPECT_EQ(run_one("s/itself.ll").verdict(), "fail result");
}

TEST_F(Suites, TheUsualGlobsWork) {
  write("s/top.ll", kDeep);
  write("s/a/b/LOW.LL", kDeep);
  const std::string both = "a/b/LOW.LL fail, top.ll fail";
  const std::string low = "a/b/LOW.LL fail, top.ll pass";
  const std::string top = "a/b/LOW.LL pass, top.ll fail";
  for (const auto& [glob, expected] : std::vector<std::pair<std::string, std::string>>{{"*.ll", both},
                                                                                       {"**/*.ll", both},
                                                                                       {"*.{bc,ll}", both},
                                                                                       {"a/**", low},
                                                                                       {"a/**/b/*.ll", low},
                                                                                       {"a/", low},
                                                                                       {"a/b", low},
                                                                                       {"./a/b/*", low},
                                                                                       {"./top.ll", top},
                                                                                       {"/t?p.ll", top},
                                                                                       {"[s-u]op.ll", top}}) {
    write("s/crossgate.toml", "[[rule]]\nfiles = \"" + glob + "\"\nmax-stack = 1024\n");
    EXPECT_EQ(cells("s"), expected) << glob;
  }
}

TEST_F(Suites, ARuleMustMatchInItsSuiteThoughNotInTheSelection) {
  write("s/a.ll", kQuietMain);
  write("s/sub/b.ll", kDeep);
  write("s/crossgate.toml", "\n[[rule]]\nfiles = [\"sub/*.ll\", \"sbu/*.ll\"]\nmax-stack = 1024\n");
  const CommandResult outcome = run_one("s");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, HasSubstr("crossgate.toml:3: 'sbu/*.ll' matches no file"));
  write("s/crossgate.toml", "[[rule]]\nfiles = \"sub/*.ll\"\nmax-stack = 1024\n");
  EXPECT_EQ(cells("s/a.ll"), "a.ll pass");
}

TEST_F(Suites, AnInnerConfigAddsToTheOuter) {
  write("s/crossgate.toml", "[[rule]]\nfiles = \"sub/*.ll\"\nmax-stack = 1024\n");
  write("s/sub/crossgate.toml", "[[rule]]\nfiles = \"roomy.ll\"\nmax-stack = \"8K\"\n");
  write("s/sub/roomy.ll", kDeep);
  write("s/sub/tight.ll", kDeep);
  for (const char* selected : {"s", "s/sub"}) EXPECT_EQ(cells(selected), "sub/roomy.ll pass, sub/tight.ll fail");
}

TEST_F(Suites, AnUnreadableFileCostsOnlyItsOwnCells) {
  write("s/damaged.bc", "BC\xC0\xDE???");
  write("s/good.ll", kQuietMain);
  write("s/syntax.kern", "kernel (");
  write("s/typo.ll", "\n; CROSSGATE: max-stak 1K\n");
  fs::create_symlink("gone", path("s/dangling"));
  EXPECT_EQ(cells("s"), "s/damaged.bc error, s/dangling error, s/good.ll pass, s/syntax error, s/typo.ll error");
  const CommandResult outcome = run_one("s");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("s/typo.ll:2: unknown directive"), HasSubstr("s/syntax.kern:1")));
  EXPECT_EQ(crossgate("list s").code, 2);
  EXPECT_EQ(crossgate("scan s").code, 2);
}

TEST_F(Suites, ASettingGivenTwiceIsMergedOrRefused) {
  write("a.ll", std::string("; CROSSGATE: target x86_64\n; CROSSGATE: target aarch64\n") + kQuietMain);
  EXPECT_EQ(run("a.ll --opt O2").report.count(Status::pass), 2);
  EXPECT_THAT(run_one("a.ll --expect 1 --expect 0").output, HasSubstr("expect is given twice"));
  write("s/a.ll", kQuietMain);
  write("s/crossgate.toml", "n = 5\ndirectives = [\"n 6\"]\n");
  EXPECT_THAT(run_one("s").output, HasSubstr("crossgate.toml:2: n is given twice"));
}

TEST_F(Suites, ACaseKeepsItsNameHoweverItIsSelected) {
  write("s/sub/t.ll", kQuietMain);
  fs::create_directory_symlink("s", path("alias"));
  for (const char* name : {"s/sub/t.ll", "sub/t.ll"}) {
    for (const std::string& selected : Strings{"s", "s/", "./s/sub", "s/sub/t.ll", "s/../s/sub/.", "alias/sub", ".",
                                               shell_quote(path("s/sub").string())})
      EXPECT_EQ(cells(selected), std::string(name) + " pass") << selected;
    write("s/crossgate.toml", "");
  }
}

}  // namespace
}  // namespace crossgate
