#include "reports/terminal.h"

#include <gmock/gmock.h>

#include "reports/tests/samples.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Terminal, AFailureSaysWhatWhereAndWhatToTypeNext) {
  EXPECT_THAT(write_terminal(sample_report(), false), HasSubstr("FAIL leaky  aarch64  LLVM 22.1.8  O2\n"
                                                                "  stack-growth: 16 bytes per iteration\n"
                                                                "    likely cause: leaky.ll:3\n"
                                                                "  note: a note\n"
                                                                "  | printed\n"
                                                                "  rerun: crossgate run leaky\n"));
}

TEST(Terminal, TheGridShowsTheWorstCellAndHowManyAreLikeIt) {
  const Report report{
      .cells = {cell_of("a", Status::pass), cell_of("a", Status::error, "O0"), cell_of("a", Status::skip, "O1")}};
  EXPECT_THAT(write_terminal(report, false), HasSubstr("a     ERROR 1/3\n"));
}

TEST(Terminal, ACasesTextCannotDriveTheTerminal) {
  EXPECT_THAT(write_terminal({.cells = {cell_of("\033[2J", Status::fail)}}, false), Not(HasSubstr("\033")));
}

}  // namespace
}  // namespace crossgate
