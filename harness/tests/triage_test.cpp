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
  if (linked_llvm().major != 22) GTEST_SKIP() << "these are faults of LLVM 22";
  const CommandResult in_llc = crossgate("blame regressions/ppc-guarded-alloca.ll --target x86_64,ppc64le --opt O0,O2");
  EXPECT_EQ(in_llc.code, 0);
  EXPECT_THAT(join(split(in_llc.output, " "), " "), AllOf(HasSubstr("pass FAIL stack-growth"), HasSubstr("pass pass"),
                                                          HasSubstr("early-ifcvt in llc brings the fault in")));
  EXPECT_THAT(crossgate("blame regressions/vectorize-wrapping-index.ll --target x86_64").output,
              HasSubstr("loop-vectorize in opt brings the fault in"));
}

TEST_F(Triage, BlameFollowsAFaultIntoLinkedIr) {
  if (linked_llvm().major != 22) GTEST_SKIP() << "this is a fault of LLVM 22";
  write("faulty.ll",
        replace_all(read_file(data_directory() / "cases/regressions/vectorize-wrapping-index.ll"), "@main", "@inner"));
  write("outer.ll", "declare i32 @inner()\ndefine i32 @main() {\n  %r = call i32 @inner()\n  ret i32 %r\n}\n");
  EXPECT_THAT(crossgate("blame outer.ll --link faulty.ll --target x86_64 --opt opt-O2").output,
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
  if (linked_llvm().major != 22) GTEST_SKIP() << "this is a fault of LLVM 22";
  // The easiest way to keep this growing is to drop its guard, which would make it leak everywhere.
  const CommandResult outcome =
      crossgate("reduce regressions/ppc-guarded-alloca.ll --target ppc64le --opt O2 --time 8 -o r.ll");
  EXPECT_THAT(outcome.output, HasSubstr("These must keep passing: ppc64le"));
  EXPECT_EQ(run_one("r.ll --target ppc64le").verdict(), "fail stack-growth");
  EXPECT_EQ(run("r.ll --opt O0").verdict(), "pass");
}

TEST_F(Triage, ReducingLeavesNoReadOfUnwrittenMemory) {
  // Without its store this would be shorter, and would return the stack's paint, which is as far from 0.
  write("wrong.ll",
        "define i32 @main() {\n  %at = alloca i8\n  store i8 165, ptr %at\n  %byte = load i8, ptr %at\n"
        "  %status = zext i8 %byte to i32\n  ret i32 %status\n}\n");
  ASSERT_EQ(crossgate("reduce wrong.ll --target x86_64 --opt O0 -o r.ll").code, 0);
  EXPECT_THAT(run_one("r.ll --opt opt-O2").output, HasSubstr("main exited with status 165"));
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
  EXPECT_FALSE(reduction.holds(failing_after(1500000)));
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
