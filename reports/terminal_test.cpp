#include "reports/terminal.h"

#include <gmock/gmock.h>

#include "reports/tests/samples.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Terminal, AFailureSaysWhatWhereAndWhatToTypeNext) {
  EXPECT_THAT(write_terminal(sample_report()), HasSubstr("FAIL leaky  aarch64  LLVM 22.1.8  O2\n"
                                                         "  stack-growth: 16 bytes per iteration\n"
                                                         "    likely cause: leaky.ll:3\n"
                                                         "  note: a note\n"
                                                         "  | printed\n"
                                                         "  rerun: crossgate run leaky\n"));
}

TEST(Terminal, TheGridShowsTheWorstCellAndHowManyAreLikeIt) {
  const Report report{
      .cells = {cell_of("a", Status::pass), cell_of("a", Status::error, "O0"), cell_of("a", Status::skip, "O1")}};
  EXPECT_THAT(write_terminal(report), HasSubstr("a     ERROR 1/3\n"));
}

TEST(Terminal, ACasesTextCannotDriveTheTerminal) {
  EXPECT_THAT(write_terminal({.cells = {cell_of("\033[2J", Status::fail)}}), Not(HasSubstr("\033")));
}

/// Two thousand cases in twenty folders. Every seventh fails, in one of two ways.
Report large_report(Status seventh) {
  Report report;
  for (int i = 0; i < 2000; ++i) {
    CellResult& cell = report.cells.emplace_back(
        cell_of("all/f" + std::to_string(i % 20) + "/c" + std::to_string(i), i % 7 == 0 ? seventh : Status::pass));
    cell.unchecked = {"unwind: reason " + std::to_string(i)};
    if (cell.status == Status::fail && i % 2 == 0)
      cell.failures = {{FailureKind::crash, "SIGILL in f" + std::to_string(i)}};
  }
  return report;
}

TEST(Terminal, ALargeRunFitsAScreenAndEndsWithItsVerdict) {
  const std::string text = write_terminal(large_report(Status::pass));
  EXPECT_LE(std::ranges::count(text, '\n'), 24);
  EXPECT_THAT(text, testing::AllOf(HasSubstr("all/f0/   100 ok\n"), HasSubstr("and 8 more folders"),
                                   HasSubstr("not checked: unwind in 2,000 cells"),
                                   testing::EndsWith("2000 passed, 0 failed\n")));
  EXPECT_THAT(write_terminal(large_report(Status::pass), {.is_full = true}), HasSubstr("all/f19/c1999"));
}

TEST(Terminal, ManyFailuresAreCountedByCauseWithAnExampleOfEach) {
  const std::string text = write_terminal(large_report(Status::fail));
  EXPECT_LE(std::ranges::count(text, '\n'), 40);
  EXPECT_THAT(text, testing::AllOf(HasSubstr("15 FAIL of 100"), HasSubstr("crash   143 in 143 cases"),
                                   HasSubstr("result  143 in 143 cases"), HasSubstr("FAIL all/f0/c0 "),
                                   HasSubstr("FAIL all/f7/c7 ")));
}

}  // namespace
}  // namespace crossgate
