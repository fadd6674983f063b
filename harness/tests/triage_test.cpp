// blame and reduce.
#include "harness/tests/workbench.h"
#include "harness/triage/reduction.h"

namespace crossgate {
namespace {

using testing::AllOf;

class Triage : public Workbench {
 protected:
  static std::size_t lines_in(const fs::path& file) { return split(read_file(file), "\n").size(); }

  /// The leaky loop, with much that has nothing to do with it.
  void write_padded() const {
    std::string text = kLeakyLoop;
    for (int i = 0; i < 8; ++i) {
      text += "define i64 @other" + std::to_string(i) + "(i64 %x) {\n  %y = mul i64 %x, 3\n  ret i64 %y\n}\n";
    }
    write("padded.ll", text);
  }
};

TEST_F(Triage, BlameNamesThePassInLlcAndInOpt) {
  if (!has_llvm(22)) GTEST_SKIP() << "LLVM 22 is not installed";
  const CommandResult in_llc =
      crossgate("blame regressions/ppc-guarded-alloca.ll --target x86_64,ppc64le --opt O0,O2 --llvm 22");
  EXPECT_EQ(in_llc.code, 0);
  EXPECT_THAT(join(split(in_llc.output, " "), " "), AllOf(HasSubstr("pass FAIL stack-growth"), HasSubstr("pass pass"),
                                                          HasSubstr("early-ifcvt in llc brings the fault in")));
  EXPECT_THAT(crossgate("blame regressions/vectorize-wrapping-index.ll --target x86_64 --llvm 22").output,
              AllOf(HasSubstr("loop-vectorize in opt brings the fault in"), HasSubstr("a regression between")));
  EXPECT_THAT(
      crossgate("blame regressions/x86-arg-after-i128.ll --target x86_64 --opt O0 --llvm " + oldest_llvm()).output,
      AllOf(HasSubstr("fixed between 19 and"), Not(HasSubstr("a regression"))));
}

TEST_F(Triage, BlameNamesNoPassThatOnlyChangesHowItFails) {
  // Unoptimised it overflows, and optimised it lives to give a status that is not the one expected.
  EXPECT_THAT(
      crossgate("blame regressions/loop-alloca-hidden-by-opt.ll --expect 7 --target x86_64 --opt opt-O2").output,
      AllOf(HasSubstr("no pass can be blamed"), HasSubstr("already fails with stack-overflow"),
            Not(HasSubstr("brings the fault in"))));
}

TEST_F(Triage, BlameFollowsAFaultIntoLinkedIr) {
  if (!has_llvm(22)) GTEST_SKIP() << "LLVM 22 is not installed";
  write("faulty.ll",
        replace_all(read_file(data_directory() / "cases/regressions/vectorize-wrapping-index.ll"), "@main", "@inner"));
  write("outer.ll", "declare i32 @inner()\ndefine i32 @main() {\n  %r = call i32 @inner()\n  ret i32 %r\n}\n");
  EXPECT_THAT(crossgate("blame outer.ll --link faulty.ll --target x86_64 --opt opt-O2 --llvm 22").output,
              AllOf(HasSubstr("loop-vectorize in opt"), HasSubstr("for faulty.ll")));
}

TEST_F(Triage, BlameSaysWhenNoPassIsToBlameAndWhenNothingFails) {
  write("leaky.ll", kLeakyLoop);
  EXPECT_THAT(crossgate("blame leaky.ll --call 'i64 kernel(i64 n)' --target x86_64 --opt O2").output,
              HasSubstr("the fault is there with no optional pass"));
  for (const char* command : {"blame", "reduce", "repro --out out"}) {
    const CommandResult outcome = crossgate(std::string(command) + " packed/loop_call --target x86_64");
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.output, HasSubstr("there is none"));
  }
}

TEST_F(Triage, ReducedIrStandsAloneAndStillGrows) {
  write_padded();
  ASSERT_EQ(crossgate("reduce padded.ll --call 'i64 kernel(i64 n)' --target x86_64 --opt O0 --out small").code, 0);
  EXPECT_LT(lines_in(path("small/padded.reduced.ll")), 20U);
  EXPECT_EQ(run_one("small/padded.reduced.ll --opt O0").verdict(), "fail stack-growth");
}

TEST_F(Triage, ReducingKeepsACorrectProgramCorrect) {
  if (!has_llvm(22)) GTEST_SKIP() << "LLVM 22 is not installed";
  // The easiest way to keep this growing is to drop its guard, which would make it leak everywhere.
  const CommandResult outcome =
      crossgate("reduce regressions/ppc-guarded-alloca.ll --target ppc64le --opt O2 --time 8 -o r.ll --llvm 22");
  EXPECT_THAT(outcome.output, HasSubstr("These must keep passing: ppc64le"));
  EXPECT_EQ(run_one("r.ll --target ppc64le --llvm 22").verdict(), "fail stack-growth");
  EXPECT_EQ(run("r.ll --opt O0 --llvm 22").verdict(), "pass");
}

TEST_F(Triage, WithNoControlOnlyDeadCodeGoes) {
  write("wrong.ll",
        "define void @unused() {\n  ret void\n}\n@seed = global i32 5\n"
        "define i32 @main() {\n  %x = load volatile i32, ptr @seed\n  %status = mul nsw i32 %x, 3\n  ret i32 "
        "%status\n}\n");
  EXPECT_THAT(crossgate("reduce wrong.ll --target x86_64 --opt O0 -o r.ll").output,
              HasSubstr("Only what cannot change its meaning"));
  EXPECT_THAT(read_file(path("r.ll")), AllOf(Not(HasSubstr("@unused")), HasSubstr("mul i32 %x, 3")));
}

TEST_F(Triage, ASourceIsShrunkWhereOnlyOtherBuildsOfItPass) {
  write("size.h", "#define EIGHT 8\n");
  write("who.c", R"(#include "size.h"
int spare(int x) { return x + 1; }
int getpid(void);
int main(void) {
  int status = 0;
  volatile int noise = spare(EIGHT);
#ifdef __clang__
  status = 2 * (getpid() > 0);
#endif
  return status;
}
)");
  EXPECT_THAT(crossgate("reduce who.c --against gcc --target x86_64 --opt O2").output,
              HasSubstr("gcc's build for x86_64"));
  EXPECT_THAT(read_file(path("who.reduced.c")),
              AllOf(HasSubstr("status = 0"), HasSubstr("status = 2"), Not(HasSubstr("spare"))));
  EXPECT_EQ(run("who.reduced.ll --opt O2").verdict(), "fail result");
}

/// Offers changes to a program that is wrong only on a target with 32-bit pointers, for which x86_64 vouches.
class Guards : public Triage {
 protected:
  static std::string program(const std::string& body, const std::string& header = "i32 @main(i32 %count)") {
    return "declare ptr @malloc(i32)\n@table = global [8 x i8] zeroinitializer\ndefine " + header + " {\n" + body +
           "\n  %size = ptrtoint ptr getelementptr (ptr, ptr null, i32 1) to i32\n  %status = sub i32 8, %size\n  ret "
           "i32 %status\n}\n";
  }
  [[nodiscard]] Place place(const char* target) const { return {find_target(session_.targets, target), &llvm_}; }

  Session session_{{}};
  const Llvm llvm_ = linked_llvm();
  Reduction reduction_{session_, Draft::of_text("main.ll", program(""), {}), place("i686"), {{place("x86_64")}}};
};

TEST_F(Guards, WhatPassesByLuckIsRefused) {
  ASSERT_THAT(reduction_.start_memory_checkers(), testing::ElementsAre("AddressSanitizer", "valgrind"));
  const auto holds = [&](const std::string& body) { return reduction_.offer(program(body)); };
  const auto on_heap = [](int bytes, const std::string& use) {
    return "%p = call ptr @malloc(i32 " + std::to_string(bytes) + ")\n%q = getelementptr i8, ptr %p, i32 8\n" + use;
  };
  const std::string store = "store volatile i8 1, ptr %q\n";
  const std::string branch =
      "%b = load volatile i1, ptr %q\nbr i1 %b, label %yes, label %next\nyes:\nbr label %next\nnext:";
  EXPECT_TRUE(holds(on_heap(9, store + branch)));
  EXPECT_FALSE(holds(on_heap(8, store)));
  EXPECT_FALSE(holds(on_heap(9, branch)));
  EXPECT_TRUE(holds("%i = add i32 %count, 6\n%q = getelementptr i8, ptr @table, i32 %i\n" + store));
  EXPECT_FALSE(holds("%i = add i32 %count, 7\n%q = getelementptr i8, ptr @table, i32 %i\n" + store));
  EXPECT_FALSE(holds("%at = alloca i8\n%byte = load i8, ptr %at\nstore i8 %byte, ptr @table"));
  EXPECT_FALSE(reduction_.offer(program("", "i32 @main()")));
  EXPECT_FALSE(reduction_.offer(main_returning(4)));
}

TEST_F(Triage, OnlyTheGuiltyFunctionShrinksAndTheSamePassStaysGuilty) {
  if (!has_llvm(22)) GTEST_SKIP() << "LLVM 22 is not installed";
  write("stripes.c", R"(#include <stdlib.h>
static const char colours[4] = {7, 9, 3, 5};
volatile unsigned long width = 90;
volatile int rows_begun;
__attribute__((noinline)) void paint(char *row, unsigned long n) {
  ++rows_begun;
  for (unsigned x = 0; x < n; ++x) row[x] += colours[x % sizeof colours];
}
int main(void) {
  char *row = calloc(width, 1);
  paint(row, width);
  return row[45] != 9;
}
)");
  EXPECT_THAT(crossgate("reduce stripes.c --target x86_64 --opt opt-O2 -o r.ll --llvm 22").output,
              HasSubstr("Only paint is shrunk"));
  EXPECT_LT(lines_in(path("r.ll")), 60U);
  EXPECT_THAT(read_file(path("r.ll")), AllOf(HasSubstr("i64 45"), Not(HasSubstr("rows_begun"))));
  EXPECT_THAT(crossgate("blame r.ll --opt O0,opt-O2 --llvm 22").output,
              HasSubstr("loop-vectorize in opt brings the fault in"));
}

TEST_F(Triage, ReducingKeepsACasesShorterTimeout) {
  // The first run is quick, so by itself a reduction would allow two seconds or more, and this sleep would end in time.
  Session session({});
  const Llvm llvm = linked_llvm();
  const auto failing_after = [](int microseconds) {
    return "declare i32 @usleep(i32)\ndefine i32 @main() {\n  call i32 @usleep(i32 " + std::to_string(microseconds) +
           ")\n  ret i32 1\n}\n";
  };
  const Draft draft = Draft::of_text("main.ll", "; CROSSGATE: timeout 1\n" + failing_after(0), {});
  Reduction reduction(session, draft, {find_target(session.targets, "x86_64"), &llvm}, {});
  EXPECT_FALSE(reduction.offer(failing_after(1500000)));
}

TEST_F(Triage, AKernelAndASignatureAreReducedAtTheirOwnLevel) {
  ASSERT_EQ(crossgate("reduce packed/nested_calls --fault no-handle-cache --target x86_64 --opt O0 -o calls.kern").code,
            0);
  EXPECT_LT(lines_in(path("calls.kern")), 12U);
  EXPECT_EQ(run_one("calls.kern").verdict(), "fail handle-cache");

  ASSERT_EQ(
      crossgate("reduce closures/spilled_integers --fault executable-stack --target x86_64 --opt O0 -o c.kern").code,
      0);
  EXPECT_THAT(read_file(path("c.kern")), Not(HasSubstr("u16")));
  ASSERT_EQ(crossgate("reduce fusion/odd_shapes --fault dropped-tail --target x86_64 --opt O0 -o graph.kern").code, 0);
  EXPECT_THAT(read_file(path("graph.kern")), HasSubstr("split"));
  EXPECT_EQ(run_one("graph.kern").verdict(), "fail result");
}

TEST_F(Triage, AnInterruptedReductionKeepsItsBestSoFar) {
  write_padded();
  write_script(
      "go", shell_quote(program()) + R"( reduce padded.ll --call 'i64 kernel(i64 n)' --target x86_64 --opt O0 -o r.ll &
until [ -f r.ll ] && ! grep -q other7 r.ll; do sleep 0.05; done
kill -INT $!
wait $!)");
  const CommandResult outcome = execute("./go");
  EXPECT_EQ(outcome.code, 130);
  EXPECT_THAT(outcome.output, HasSubstr("when it was interrupted"));
  EXPECT_EQ(run_one("r.ll --opt O0").verdict(), "fail stack-growth");
}

}  // namespace
}  // namespace crossgate
