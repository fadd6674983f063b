// Baselines, diffs and shards.
#include "harness/tests/workbench.h"
#include "reports/json.h"

namespace crossgate {
namespace {

std::string with_frame(int bytes) {
  return "define i32 @main() {\n  %b = alloca [" + std::to_string(bytes) +
         " x i8]\n  store volatile i8 1, ptr %b\n  ret i32 0\n}\n";
}

class Gate : public Workbench {
 protected:
  void SetUp() override {
    reset_suite();
    ASSERT_EQ(gate("--bless").code, 0);
  }

  void reset_suite() {
    fs::remove_all(path("suite"));
    write("suite/good.ll", main_returning(0));
    write("suite/known.ll", main_returning(1));
    write("suite/frame.ll", with_frame(4000));
    write("suite/calls.kern", "packed a; packed b; kernel k() { a(); }");
  }

  [[nodiscard]] CommandResult gate(const std::string& more = "") const {
    return run("suite --opt O2 --baseline base.json " + more +
               (contains(more, "--target ") ? "" : " --target x86_64,aarch64"));
  }
  [[nodiscard]] std::string baseline() const { return read_file(path("base.json")); }
};

TEST_F(Gate, HoldsWhenNothingChangedThatMatters) {
  EXPECT_EQ(gate().code, 0);
  write("suite/new.ll", main_returning(0));
  write("suite/frame.ll", with_frame(4400));
  EXPECT_THAT(gate().output, HasSubstr("the gate holds: 0 worse, 0 better, 2 added"));
  EXPECT_EQ(gate("--target aarch64").code, 0);
  EXPECT_EQ(run_one("suite/known.ll --baseline base.json").code, 0);
}

TEST_F(Gate, TripsForEachReason) {
  const std::vector<std::tuple<std::string, std::string, const char*>> edits{
      {"good.ll", main_returning(3), "new failure: result"},
      {"added.ll", main_returning(3), "new failure: result"},
      {"known.ll", "define i32 @main() {\n  store volatile i8 0, ptr null\n  ret i32 0\n}\n",
       "fails differently: crash, not result"},
      {"known.ll", main_returning(0), "now passes"},
      {"good.ll", "; CROSSGATE: xfail crash why\n" + main_returning(0), "was expected to fail"},
      {"good.ll", "", "went missing"},
      {"good.ll", "; CROSSGATE: on target=aarch64: skip why\n" + main_returning(0), "went missing, skipped"},
      {"calls.kern", "packed a; packed b; kernel k() { a(); b(); }", "more lookups: 2, from 1"},
      {"frame.ll", with_frame(5000), "the frame of main grew"},
      {"known.ll", main_returning(2), "fails differently: result (exit status 2), not result (exit status 1)"},
      {"good.ll", "define void @main() {\n  ret void\n}\n", "no longer checks result: it does not apply"},
  };
  for (const auto& [file, text, message] : edits) {
    reset_suite();
    write("suite/" + file, text);
    if (text.empty()) fs::remove(path("suite/" + file));
    const CommandResult outcome = gate();
    EXPECT_EQ(outcome.code, 1) << message;
    EXPECT_THAT(outcome.output, HasSubstr(message));
  }
  reset_suite();
  write("suite/frame.ll", with_frame(5000));
  EXPECT_EQ(gate("--stack-tolerance 50").code, 0);
}

TEST_F(Gate, ABaselineIsSortedAndFreeOfPaths) {
  const Report report = read_json(baseline(), "");
  EXPECT_TRUE(std::ranges::is_sorted(report.cells, {}, &CellResult::key));
  EXPECT_THAT(baseline(), testing::AllOf(Not(HasSubstr(path("").string())), Not(HasSubstr("message"))));
  const std::string first = baseline();
  ASSERT_EQ(gate("--bless -j 1").code, 0);
  EXPECT_EQ(baseline(), first);
}

TEST_F(Gate, BlessingAPartKeepsTheRest) {
  write("suite/known.ll", main_returning(0));
  ASSERT_EQ(gate("--bless --target x86_64").code, 0);
  EXPECT_EQ(gate("--target x86_64").code, 0);
  EXPECT_THAT(gate().output, HasSubstr("0 worse, 1 better, 0 added"));
  fs::remove(path("suite/good.ll"));
  EXPECT_THAT(gate("--bless").output,
              testing::ContainsRegex("removed suite/good.ll: aarch64 [0-9]+ O2, x86_64 [0-9]+ O2"));
  EXPECT_THAT(baseline(), Not(HasSubstr("good.ll")));
}

TEST_F(Gate, ACellThatCouldNotRunIsNeverRecordedAndNeverHolds) {
  const std::string before = baseline();
  write("broken.toml", "name = \"aarch64\"\n[tools]\nrunner = [\"no-such-emulator\"]\n");
  EXPECT_EQ(gate("--target-file broken.toml --bless").code, 3);
  EXPECT_EQ(baseline(), before);
  EXPECT_EQ(gate("--target-file broken.toml").code, 3);
}

TEST_F(Gate, ADamagedBaselineIsRefusedAndLeftAlone) {
  write("base.json", "{\"version\": 1,\n<<<<<<< ours\n");
  const CommandResult outcome = gate("--bless");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, testing::AllOf(HasSubstr("base.json"), HasSubstr("line 2")));
  EXPECT_THAT(baseline(), HasSubstr("<<<<<<<"));
  EXPECT_EQ(run("suite --baseline absent.json").code, 2);
}

TEST_F(Gate, DiffLinesCellsUpAcrossTwoLlvms) {
  const std::string common = "run suite --target x86_64 --opt O2 ";
  ASSERT_EQ(crossgate(common + "--llvm 19 --json old.json").code, 1);
  write("suite/known.ll", main_returning(0));
  ASSERT_EQ(crossgate(common + "--json new.json").code, 0);
  const CommandResult better = crossgate("diff old.json new.json");
  EXPECT_EQ(better.code, 0);
  EXPECT_THAT(better.output, HasSubstr("0 worse, 1 better, 0 added"));
  const CommandResult worse = crossgate("diff new.json old.json");
  EXPECT_EQ(worse.code, 1);
  EXPECT_THAT(worse.output, HasSubstr("1 worse, 0 better, 0 added"));
}

TEST_F(Gate, ALostCheckIsWorseEvenWhereItsFailureWentWithIt) {
  ASSERT_EQ(crossgate("run suite/frame.ll --target x86_64 --max-stack 1K --json before.json").code, 1);
  ASSERT_EQ(crossgate("run suite/frame.ll --target x86_64 --json after.json").code, 0);
  const CommandResult outcome = crossgate("diff before.json after.json");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.output, HasSubstr("no longer checks stack-budget"));
}

TEST_F(Gate, AnotherSignalTrips) {
  write("suite/crash.c", "int main(void) { __builtin_abort(); }\n");
  ASSERT_EQ(gate("--bless").code, 0);
  EXPECT_EQ(gate("--plain").code, 0);
  write("suite/crash.c", "int main(void) { return *(volatile int *)8; }\n");
  EXPECT_THAT(gate().output, HasSubstr("fails differently: crash (SIGSEGV), not crash (SIGABRT)"));
}

TEST_F(Gate, AFailingCellIsNeverBetterForItsDepth) {
  write("suite/known.ll", replace_all(with_frame(4000), "i32 0", "i32 1"));
  ASSERT_EQ(gate("--bless").code, 0);
  write("suite/known.ll", main_returning(1));
  EXPECT_THAT(gate().output, HasSubstr("0 worse, 0 better"));
  write("suite/frame.ll", with_frame(1));
  EXPECT_THAT(gate().output, HasSubstr("0 worse, 2 better"));
}

TEST_F(Gate, WithNoCellInCommonItDoesNotHold) {
  const CommandResult outcome = run_one("suite/good.ll --baseline base.json --opt O0 --junit r.xml");
  EXPECT_EQ(outcome.code, 3);
  EXPECT_THAT(outcome.output, HasSubstr("no cell in common"));
  EXPECT_THAT(read_file(path("r.xml")), HasSubstr("errors=\"1\""));
}

TEST_F(Gate, ANamesakesRecordHidesNothingFromAnyFolder) {
  write("suite/sub/known.ll", main_returning(0));
  const auto from = [&](const std::string& folder, const std::string& arguments) {
    return execute("env -C " + folder + " " + shell_quote(program()) + " run --target x86_64 --opt O2 " + arguments);
  };
  ASSERT_EQ(from("suite", ". --baseline ../own.json --bless").code, 0);
  write("suite/sub/known.ll", main_returning(1));
  for (const auto& [folder, arguments] : {std::pair{"suite/sub", "known.ll --baseline ../../own.json"},
                                          {"suite", "sub --baseline ../own.json"},
                                          {".", "suite/sub/known.ll --baseline own.json"}})
    EXPECT_THAT(from(folder, arguments).output, testing::ContainsRegex("worse +sub/known.ll .* new failure")) << folder;
  EXPECT_THAT(from("suite/sub", ". --baseline ../../own.json --bless").output, HasSubstr("now holds 5"));
}

TEST_F(Gate, BlessingOneOfTwoSuitesKeepsTheOther) {
  for (const std::string name : {"a", "b"}) {
    write("two/" + name + "/crossgate.toml", "");
    write("two/" + name + "/" + name + ".ll", kQuietMain);
  }
  for (const char* selected : {"two", "two/a"})
    EXPECT_THAT(run_one(std::string(selected) + " --baseline two.json --bless").output, HasSubstr("now holds 2"));
  EXPECT_THAT(run_one("two/b --baseline two.json").output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added"));
}

TEST_F(Gate, ACaseThatCannotBeReadKeepsItsRecords) {
  write("suite/good.ll", "; CROSSGATE: opt O1\n" + main_returning(0));
  ASSERT_EQ(run("suite --target x86_64 --baseline own.json --bless").code, 0);
  const std::string before = read_file(path("own.json"));
  write("suite/good.ll", "; CROSSGATE opt O1\n" + main_returning(0));
  EXPECT_EQ(run("suite --target x86_64 --baseline own.json --bless").code, 2);
  EXPECT_EQ(read_file(path("own.json")), before);
}

TEST_F(Gate, AFrontEndThatCouldNotStartIsNeverBlessed) {
  write("a.src", "");
  write("plain-file", "");
  const auto with = [&](const std::string& script) {
    write_script("front-end", script);
    return run_one("a.src --compiler './front-end {triple} {input} {output}' --baseline own.json --bless").verdict();
  };
  for (const std::string& script : Strings{"exec no-such-front-end", "exec " + shell_quote(path("plain-file").string()),
                                           "exec " + linked_llvm().tool("clang") + " --target=nonesuch-linux -xc -c $2",
                                           "exec " + linked_llvm().tool("llc") + " -mtriple=nonesuch-linux $2",
                                           R"(echo "error: could not find specification for target '$1'"; exit 1)"}) {
    EXPECT_EQ(with(script), "error") << script;
    EXPECT_FALSE(fs::exists(path("own.json")));
  }
  EXPECT_EQ(with("echo \"error: unknown name 'x', compiling for $1\"; exit 1"), "fail compile");
}

class Shards : public Workbench {
 protected:
  Report shard(const std::string& arguments, int index) {
    const CommandResult outcome = run(arguments + " --shard " + std::to_string(index) + "/3");
    fs::copy_file(path(".report.json"), path(std::to_string(index) + ".json"), fs::copy_options::overwrite_existing);
    return outcome.report;
  }
};

TEST_F(Shards, ThreeMergedEqualTheWholeAndTwoAreRefused) {
  const std::string arguments = "packed/loop_call stack/threshold packed/strings --fault no-handle-cache";
  for (const int index : {1, 2, 3}) EXPECT_FALSE(shard(arguments, index).cells.empty());
  EXPECT_EQ(crossgate("merge 3.json 1.json 2.json --json all.json").code, 1);
  EXPECT_EQ(read_json(read_file(path("all.json")), "").cells, run(arguments).report.cells);
  for (const auto& [files, message] : {std::pair{"1.json 3.json", "shard 2/3 is missing"},
                                       {"1.json 2.json 2.json 3.json", "shard 2/3 is repeated"},
                                       {"all.json all.json", "is repeated"}}) {
    const CommandResult outcome = crossgate(std::string("merge --json refused.json ") + files);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_THAT(outcome.output, HasSubstr(message));
    EXPECT_FALSE(fs::exists(path("refused.json")));
  }
}

TEST_F(Shards, StayPutAsCasesAreAddedAndGateOnlyTheirOwnCells) {
  ASSERT_EQ(run("packed/loop_call --baseline base.json --bless").code, 0);
  const Report before = shard("packed/loop_call --baseline base.json", 2);
  EXPECT_FALSE(before.trips());
  Report after = shard("packed/strings packed/loop_call", 2);
  std::erase_if(after.cells, [](const CellResult& cell) { return cell.name != "packed/loop_call"; });
  EXPECT_EQ(after.cells, before.cells);
}

TEST_F(Shards, ALostJobOfAMatrixTripsTheWholeBaseline) {
  ASSERT_EQ(run("packed/strings --baseline base.json --bless").code, 0);
  ASSERT_EQ(crossgate("run packed/strings --target x86_64 --json a.json").code, 0);
  ASSERT_EQ(crossgate("run packed/strings --target aarch64,ppc64le --json b.json").code, 0);
  EXPECT_EQ(crossgate("merge a.json b.json --baseline base.json --whole-baseline").code, 0);
  EXPECT_EQ(crossgate("merge a.json --baseline base.json --whole-baseline").code, 1);
}

}  // namespace
}  // namespace crossgate
