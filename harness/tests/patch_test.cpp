// Seeing what a patch did, and running again what it broke.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;
using testing::EndsWith;
using Patch = Workbench;

std::string main_of_size(int bytes) {
  return "define i32 @main() {\n  call void asm sideeffect \".fill " + std::to_string(bytes) +
         ", 1, 0x90\", \"\"()\n  ret i32 0\n}\n";
}

TEST_F(Patch, SizeIsShownAndTripsTheGateOnlyPastATolerance) {
  write("padded.ll", main_of_size(997));
  const CommandResult before = run_one("padded.ll --baseline b.json --bless");
  EXPECT_EQ(before.report.cells.at(0).code_bytes, 1000);
  write("padded.ll", main_of_size(1097));
  const CommandResult shown = run_one("padded.ll --baseline b.json");
  EXPECT_EQ(shown.code, 0);
  EXPECT_THAT(join(split(shown.output, " "), " "), HasSubstr("all on x86_64 1,000 1,100 +10.0%"));
  EXPECT_EQ(run_one("padded.ll --baseline b.json --size-tolerance 10").code, 0);
  const CommandResult tripped = run_one("padded.ll --baseline b.json --size-tolerance 9");
  EXPECT_THAT(tripped.output, AllOf(HasSubstr("the code grew to 1100 bytes, from 1000"),
                                    EndsWith("the gate tripped: 1 worse, 0 better, 0 added\n")));
  EXPECT_EQ(crossgate(tripped.report.cells.at(0).rerun.substr(std::string_view("crossgate ").size())).code, 1);
}

TEST_F(Patch, DiffTakesOneReportOfTwoLlvmsInTheOrderOfTheRun) {
  const std::string command = "regressions/x86-arg-after-i128.ll --llvm ";
  ASSERT_EQ(run_one(command + "19,22").code, 0);
  EXPECT_THAT(crossgate("diff .report.json").output, HasSubstr("now passes"));
  ASSERT_EQ(run_one(command + "22,19").code, 0);
  EXPECT_EQ(crossgate("diff .report.json").code, 1);
  ASSERT_EQ(run_one(command + "22").code, 0);
  EXPECT_EQ(crossgate("diff .report.json").code, 2);
}

TEST_F(Patch, WhatWentWrongCanBeRunAgainAloneAndSoCanWhatIsNamed) {
  write("suite/good.ll", kQuietMain);
  write("suite/known.ll", main_returning(1));
  write("suite/broken.ll", kQuietMain);
  const std::string cells = "suite --target arm64,i686 --opt O1 --baseline b.json";
  ASSERT_EQ(run(cells + " --bless").code, 0);
  write("suite/broken.ll", "; CROSSGATE: on target=i686: expect 1\n" + std::string(kQuietMain));
  const CommandResult gated = crossgate("run " + cells + " --json last.json");
  EXPECT_THAT(gated.output, AllOf(HasSubstr("result (recorded)"), Not(HasSubstr("FAIL suite/known")),
                                  HasSubstr("2 of the failures are recorded")));

  const CommandResult again = run("suite --failed last.json --baseline b.json");
  EXPECT_EQ(again.statuses(&CellResult::target), "i686 fail");
  EXPECT_THAT(again.output, EndsWith("1 worse, 0 better, 0 added\n"));
  EXPECT_THAT(run("suite/good.ll --failed last.json").output, HasSubstr("is not selected"));

  const CommandResult named = run(cells + " --filter 'g*d' --filter known");
  EXPECT_EQ(named.report.cells.size(), 4);
  EXPECT_EQ(named.code, 0);
  EXPECT_EQ(run(cells + " --filter nothing").code, 2);
}

TEST_F(Patch, AFaultInManyCasesIsReportedByItsCauses) {
  ASSERT_EQ(crossgate("run stack --baseline b.json --bless --target x86_64").code, 0);
  const std::string output =
      crossgate("run stack --baseline b.json --target x86_64 --fault alloca-in-loop,no-handle-cache").output;
  EXPECT_LE(std::ranges::count(output, '\n'), 80) << output;
  EXPECT_THAT(output, AllOf(HasSubstr("\nstack-growth  "), HasSubstr("\nhandle-cache  "), HasSubstr("likely cause")));
}

}  // namespace
}  // namespace crossgate
