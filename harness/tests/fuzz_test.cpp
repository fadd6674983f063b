// Campaigns, through the command line. Faults are put into the built-in compiler, or into a script round the real llc.
#include "harness/build/toolbox.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::ContainsRegex;

class Fuzz : public Workbench {
 protected:
  /// An LLVM in the folder "bad", whose llc first runs those lines of shell on its input, which is $f.
  void write_llc(const std::string& lines) const {
    write_script("bad/llc", "for f; do case $f in *.ll) " + lines + ";; esac; done\nexec " + linked_llvm().tool("llc") +
                                " \"$@\"");
    fs::create_symlink(linked_llvm().tool("opt"), path("bad/opt"));
  }

  static Strings findings_in(const CommandResult& outcome) {
    Strings titles;
    for (const auto& line : split(outcome.output, "\n")) {
      if (line.starts_with("FINDING ")) titles.push_back(line.substr(8, line.find("  (seen") - 8));
    }
    std::ranges::sort(titles);
    return titles;
  }

  const std::string operations = "fuzz --generator operations --target x86_64 --opt O0 --cpu x86-64 --llvm bad ";
};

TEST_F(Fuzz, CorrectCodeIsNotBlamed) {
  const CommandResult outcome =
      crossgate("fuzz --seed 3 --count 40 --generator kernels,closures --target x86_64 --opt O0,opt-O2 --cpu x86-64");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.output, HasSubstr("40 programs, 0 findings; of their cells 80 passed"));
}

TEST_F(Fuzz, AFindingIsSavedAsARegressionCaseWhateverTheThreads) {
  const std::string command = "fuzz --generator kernels --count 6 --fault no-handle-cache --target x86_64 --opt O0,O2 ";
  const CommandResult outcome = crossgate(command + "-j 1 --out one");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.output, HasSubstr("6 programs, 1 finding;"));
  EXPECT_EQ(replace_all(crossgate(command + "-j 3 --out two").output, "two/", "one/"), outcome.output);
  EXPECT_EQ(run("one --target x86_64").verdict(), "xfail handle-cache");
  EXPECT_THAT(read_file(*fs::directory_iterator(path("one"))), Not(HasSubstr("timeout")));
  ASSERT_EQ(crossgate(command + "--timeout 30 --out own").code, 1);
  EXPECT_THAT(read_file(*fs::directory_iterator(path("own"))), HasSubstr("CROSSGATE: timeout 30"));
}

TEST_F(Fuzz, TwoFaultsOfTheBuiltInCompilerAreTwoFindingsAndAreThenKnown) {
  const std::string command =
      "fuzz --generator kernels --count 12 --fault no-handle-cache --fault wrong-type-code --target x86_64 --opt O0 ";
  EXPECT_THAT(findings_in(crossgate(command + "--known first --out first")),
              testing::ElementsAre(HasSubstr("the fault no-handle-cache"), HasSubstr("the fault wrong-type-code")));
  const CommandResult again = crossgate(command + "--known first --seed 2");
  EXPECT_EQ(again.code, 0) << again.output;
  EXPECT_THAT(again.output, HasSubstr("ran into a known fault"));
}

TEST_F(Fuzz, TwoFaultsOfLlcAreTwoFindingsAndAreThenSteeredRound) {
  write_llc("sed -i 's/= lshr /= ashr /; s/= udiv /= sdiv /' \"$f\"");
  EXPECT_EQ(findings_in(crossgate(operations + "--count 2 --out first")),
            Strings({"wrong code with lshr", "wrong code with udiv"}));
  EXPECT_EQ(run_one("first --llvm bad --opt O0").verdict(), "xfail result");
  const CommandResult again = crossgate(operations + "--count 2 --known first");
  EXPECT_EQ(again.code, 0) << again.output;
  EXPECT_THAT(again.output, HasSubstr("were not run, since they have the shape of a known fault"));
}

TEST_F(Fuzz, AKnownCaseHidesNothingWhereItPassesOrIsNotKnownToFail) {
  write(
      "known/elsewhere.ll",
      "; CROSSGATE: shape wrong code: lshr\n; CROSSGATE: on target=arm: xfail result only there\n" + main_returning(1));
  write("known/fixed.ll",
        std::string("; CROSSGATE: shape wrong code: lshr\n; CROSSGATE: xfail result mended since\n") + kQuietMain);
  write_llc("sed -i 's/= lshr /= ashr /' \"$f\"");
  EXPECT_EQ(findings_in(crossgate(operations + "--count 1 --known known")), Strings{"wrong code with lshr"});
  write("known/fixed.ll", "; CROSSGATE: shape lshr\n");
  const CommandResult outcome = crossgate(operations + "--count 1 --known known");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, HasSubstr("fixed.ll:1"));
}

TEST_F(Fuzz, AFunctionThatStopsLlcOrTheProgramCostsOnlyItself) {
  // The crash names no function, and the hang names its own as LLVM does.
  write_llc(R"sh(grep -q 'llvm.vector.reduce.xor' "$f" && kill -SEGV $$
    n=$(awk '/^define/ { name = $4 } /call.*llvm.uadd.with/ { sub(/\(.*/, "", name); print name; exit }' "$f")
    [ -z "$n" ] || { trap 'echo "Running pass on function $n"; exit 1' XCPU; sleep 20 & wait; }
    sed -i '/= call i32 @llvm.ctpop.i32/a store volatile i8 0, ptr null' "$f")sh");
  const CommandResult outcome = crossgate(operations + "--count 1");
  EXPECT_THAT(findings_in(outcome),
              testing::ElementsAre(HasSubstr("LLVM hangs, given uadd.with.overflow"),
                                   ContainsRegex("SIGSEGV.*vector.reduce.xor"), "wrong code with ctpop"))
      << outcome.output;
  EXPECT_THAT(outcome.output, ContainsRegex("of their cells 3[89][0-9] passed, [0-9]+ failed"));
}

TEST_F(Fuzz, ADisagreementWithGccIsNotCalledWrongCode) {
  write("odd.toml", "name = \"x86_64\"\n[tools]\ngcc = [\"gcc\", \"-fpcc-struct-return\"]\n");
  const CommandResult outcome =
      crossgate("fuzz --generator abi --count 1 --target x86_64 --opt O0 --cpu x86-64 --target-file odd.toml");
  EXPECT_THAT(findings_in(outcome), testing::Contains("disagreement with gcc, given aggregate, c-call (result)"))
      << outcome.output;
  EXPECT_THAT(run_one("findings --opt O0 --target-file odd.toml").verdict(),
              ContainsRegex("^xfail [a-z]+(; xfail [a-z]+)*$"));
}

TEST_F(Fuzz, ARefusalIsNoFindingButAMiscompileIs) {
  write_llc(
      "grep -q 'tail call' \"$f\" && echo 'LLVM ERROR: failed to perform tail call elimination' && exit 1\n"
      "sed -i 's/icmp ne i64/icmp eq i64/' \"$f\"");
  const CommandResult outcome =
      crossgate("fuzz --generator frames --count 8 --target x86_64 --opt O0 --cpu x86-64 --llvm bad");
  EXPECT_THAT(outcome.output, ContainsRegex("refused on x86_64: .*failed to perform tail call"));
  EXPECT_EQ(findings_in(outcome), Strings{"wrong code with no optional pass"});
}

TEST_F(Fuzz, ASlowLlcIsNotTakenToHang) {
  write_llc("sleep 0.5");
  const CommandResult outcome =
      crossgate("fuzz --generator kernels --count 2 --target x86_64 --opt O0 --cpu x86-64 --llvm bad");
  EXPECT_THAT(outcome.output, HasSubstr("0 findings; of their cells 2 passed, 0 failed"));
}

TEST_F(Fuzz, WhatTheEmulatorIsKnownToGetWrongIsNotPinnedOnLlvm) {
  write("faulty.toml", "name = \"aarch64\"\n[tools.runner_faults]\n\"asr *\" = \"qemu*\"\n");
  write_llc("sed -i 's/= lshr i32 %/= ashr i32 %/' \"$f\"");
  const CommandResult outcome = crossgate(
      "fuzz --generator operations --target aarch64 --opt O2 --cpu generic --llvm bad --count 2 --target-file "
      "faulty.toml");
  EXPECT_THAT(outcome.output, HasSubstr("this emulator is known to get 'asr' wrong"));
  EXPECT_THAT(findings_in(outcome), testing::Each(Not(HasSubstr("lshr"))));

  write_script("qemu",
               "qemu-aarch64 -L /usr/aarch64-linux-gnu \"$@\"\necho \"qemu-aarch64: ../tcg/tcg.c:12: f: Assertion 'x' "
               "failed.\" >&2\nkill -ABRT $$");
  write("aborts.toml", "name = \"aarch64\"\n[tools]\nrunner = [\"./qemu\"]\n");
  write("quiet.ll", kQuietMain);
  const CommandResult aborted = run_one("quiet.ll --target aarch64 --target-file aborts.toml --plain");
  EXPECT_EQ(aborted.verdict(), "error");
  EXPECT_THAT(aborted.output, HasSubstr("the emulator gave up"));
  write("whole.c", "int main(void) { return 0; }\n");
  EXPECT_THAT(run_one("whole.c --compiler 'aarch64-linux-gnu-gcc {input} -o {output}' --target aarch64 --target-file "
                      "aborts.toml --plain")
                  .output,
              HasSubstr("the emulator gave up"));
}

TEST_F(Fuzz, ACampaignCoversTheVariantsThatCanRunHere) {
  write("few.toml",
        "name = \"x86_64\"\n[fuzz]\nvariants = [{ cpu = \"nocona\" }, { cpu = \"k99\" }, { cpu = \"k8\", host_flags = "
        "[\"wings\"] }]\n");
  const CommandResult outcome =
      crossgate("fuzz --generator kernels --count 4 --target x86_64 --opt O0 --target-file few.toml");
  EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("x86_64: baseline 2; nocona 2"),
                                             ContainsRegex("not tried on x86_64 k99: .* does not know 'k99'"),
                                             HasSubstr("not tried on x86_64 k8: this processor lacks wings")));
}

TEST_F(Fuzz, ShardsShareThePrograms) {
  const auto kept = [&](const std::string& shard, const std::string& directory) {
    EXPECT_EQ(crossgate("fuzz --generator kernels --count 10 --target x86_64 --opt O0 --cpu x86-64 --keep " +
                        directory + shard)
                  .code,
              0);
    Strings names;
    for (const auto& entry : fs::directory_iterator(path(directory))) names.push_back(entry.path().filename());
    std::erase(names, ".crossgate-written");
    return names;
  };
  Strings parts = kept(" --shard 1/2", "one");
  append(parts, kept(" --shard 2/2", "two"));
  EXPECT_THAT(parts, testing::UnorderedElementsAreArray(kept("", "whole")));
  EXPECT_EQ(crossgate("fuzz --shard 3/2").code, 2);
}

TEST_F(Fuzz, WhatIsKeptIsASuiteThatNoticesAFault) {
  EXPECT_LE(crossgate("fuzz --generator operations --count 1 --target x86_64,ppc64 --opt O0 --keep kept").code, 1);
  EXPECT_EQ(run("kept --target x86_64,ppc64 --opt O0").verdict(), "pass");
  write_llc("sed -i 's/= lshr /= ashr /' \"$f\"");
  const CommandResult outcome = run_one("kept --llvm bad");
  EXPECT_EQ(outcome.verdict(), "fail result");
  EXPECT_THAT(outcome.report.cells.at(0).output, ContainsRegex("f[0-9]+, row [0-9]\n  stored"));
}

TEST_F(Fuzz, FilesOfPastProgramsDoNotPileUp) {
  Toolbox toolbox;
  const std::vector<Target> targets = load_targets({});
  const fs::path needed = toolbox.store("needed.c", "int needed;");
  const fs::path object = toolbox.compile_c(toolbox.store("old.c", "int old;"), targets[0], {}, {});
  for (int i = 0; i < 300; ++i) toolbox.store("past.c", std::to_string(i));
  toolbox.trim({needed});
  EXPECT_FALSE(fs::exists(object));
  EXPECT_EQ(read_file(needed), "int needed;");
  EXPECT_LT(std::distance(fs::directory_iterator(toolbox.scratch()), {}), 10);
  EXPECT_TRUE(fs::exists(toolbox.compile_c(toolbox.store("old.c", "int old;"), targets[0], {}, {})));
}

}  // namespace
}  // namespace crossgate
