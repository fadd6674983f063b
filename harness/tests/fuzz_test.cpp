#include "backends/faults.h"
#include "harness/cell/trace.h"
#include "harness/generators/generators.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using Fuzz = Workbench;

TEST_F(Fuzz, ASeedGivesTheSameProgramsWithAnyCompilerAndLibrary) {
  std::string all;
  for (const auto& generator : generator_names()) {
    for (int serial = 0; serial < 100; ++serial) all += generate(generator, 7, serial).text;
  }
  // Changing a generator changes this, and what every seed means.
  EXPECT_EQ(fingerprint(all), "b91ff468338b5934379e29ab2d91d3cc");
  EXPECT_NE(generate("kernels", 7, 0).text, generate("kernels", 8, 0).text);
}

TEST_F(Fuzz, CorrectCodeIsNotBlamed) {
  const CommandResult outcome =
      crossgate("fuzz --seed 3 --count 40 --generator kernels,closures --target x86_64 --opt O0,opt-O2");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.output, HasSubstr("40 programs, 0 findings; of their cells 80 passed"));
}

TEST_F(Fuzz, EveryShrunkChainOfFramesIsStillValidAndRight) {
  Session session({});
  const Llvm llvm = linked_llvm();
  Random random(1, 0);
  for (int serial = 0; serial < 30; ++serial) {
    Frames frames = generate("frames", 5, serial).frames.value();
    // Plain calls have no known fault, so what fails here is the generator's.
    frames =
        frames.with_only({"aggregate", "float", "narrow", "dynamic-alloca", "conditional-alloca", "looped-alloca"});
    // s390x is big-endian, and is strict about extending integers.
    const Target* target = find_target(session.targets, serial % 2 == 0 ? "x86_64" : "s390x");
    for (int step = 0; step < 3 && !frames.smaller().empty(); ++step, frames = random.pick(frames.smaller())) {
      const Case source = session.case_from_text("frames.ll", frames.text());
      const CellResult cell = run_cell({source, {target, &llvm, {.level = serial % 3}}}, session);
      ASSERT_EQ(cell.status, Status::pass) << cell.reason << frames.text();
    }
  }
}

TEST_F(Fuzz, AFindingIsSavedAsARegressionCaseWhateverTheThreads) {
  const std::string command = "fuzz --generator kernels --count 6 --fault no-handle-cache --target x86_64 --opt O0,O2 ";
  const CommandResult outcome = crossgate(command + "-j 1 --out one");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.output, HasSubstr("6 programs, 1 findings"));
  EXPECT_EQ(replace_all(crossgate(command + "-j 3 --out two").output, "two/", "one/"), outcome.output);
  EXPECT_EQ(run("one --target x86_64").verdict(), "xfail handle-cache");
  EXPECT_THAT(read_file(*fs::directory_iterator(path("one"))), Not(HasSubstr("timeout")));
  ASSERT_EQ(crossgate(command + "--timeout 30 --out own").code, 1);
  EXPECT_THAT(read_file(*fs::directory_iterator(path("own"))), HasSubstr("CROSSGATE: timeout 30"));
}

TEST_F(Fuzz, ARefusalIsNoFindingButAMiscompileIs) {
  const CommandResult outcome = crossgate("fuzz --generator frames --count 12 --target ppc64le --opt O2");
  EXPECT_THAT(outcome.output,
              testing::ContainsRegex("refused in [0-9]+ cells on ppc64le: .*failed to perform tail call"));
  EXPECT_THAT(outcome.output, Not(testing::ContainsRegex("FINDING[^\n]*failed to perform")));

  // An llc that gets every comparison of arguments backwards.
  write_script("bad/llc", "for a; do case $a in *.ll) sed -i 's/icmp ne i64/icmp eq i64/' \"$a\";; esac; done\nexec " +
                              linked_llvm().tool("llc") + " \"$@\"");
  EXPECT_THAT(crossgate("fuzz --generator frames --count 2 --target x86_64 --opt O0 --llvm bad").output,
              HasSubstr("FINDING wrong code with plain calls"));
}

class FuzzFinds : public Workbench, public testing::WithParamInterface<std::size_t> {};

TEST_P(FuzzFinds, TheFault) {
  const FaultInfo& info = all_faults()[GetParam()];
  Session session({});
  const Llvm llvm = linked_llvm();
  const bool needs_ppc = info.fault == Fault::no_flush || info.fault == Fault::no_sign_extension;
  const Place place{find_target(session.targets, needs_ppc ? "ppc64le" : "x86_64"), &llvm, {.level = 2}};
  const bool of_closures = info.fault >= Fault::short_trampoline && info.fault < Fault::dropped_init;
  for (int serial = 0; serial < 300; ++serial) {
    const Specimen made = generate(of_closures ? "closures" : "kernels", 1, serial);
    const Case faulty = session.case_from_text(made.name, made.text, {{"fault", std::string(info.name), {"--fault"}}});
    if (run_cell({faulty, place}, session).status != Status::fail) continue;
    EXPECT_EQ(run_cell({session.case_from_text(made.name, made.text), place}, session).status, Status::pass);
    return;
  }
  FAIL() << "none of 300 programs showed it";
}

INSTANTIATE_TEST_SUITE_P(Faults, FuzzFinds, testing::Range<std::size_t>(0, all_faults().size()),
                         [](const auto& info) { return replace_all(all_faults()[info.param].name, "-", "_"); });

}  // namespace
}  // namespace crossgate
