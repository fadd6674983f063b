// What each earlier release wrote, which is in stored/, still opens whole and means the same.
#include <nlohmann/json.hpp>

#include "harness/tests/workbench.h"
#include "reports/json.h"

namespace crossgate {
namespace {

class StoredFiles : public Workbench {
 protected:
  void unpack(const std::string& release) {
    fs::copy(fs::canonical(data_directory() / "guest").parent_path() / "tests/stored" / release, path(""),
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  }

  static void expect_nothing_lost(const std::string& text, const Report& report) {
    const nlohmann::json again = nlohmann::json::parse(write_json(report)).flatten();
    const nlohmann::json stored = nlohmann::json::parse(text).flatten();
    EXPECT_GT(stored.size(), 100U);
    for (const auto& [pointer, value] : stored.items())
      EXPECT_EQ(again.value(pointer, nlohmann::json("lost")), value) << pointer;
  }
};

class FirstRelease : public StoredFiles {
  void SetUp() override { unpack("0.1.0"); }
};

TEST_F(StoredFiles, EveryValueOfAReportOrBaselineIsReadAndSurvivesTheNextBless) {
  for (const char* release : {"0.1.0", "0.2.0"}) {
    SCOPED_TRACE(release);
    unpack(release);
    const std::string report = read_file(path("report.json"));
    expect_nothing_lost(report, read_json(report, "report.json"));
    const std::string text = read_file(path("baseline.json"));
    const Report baseline = read_json(text, "baseline.json");
    expect_nothing_lost(text, baseline);
    expect_nothing_lost(text, read_json(write_baseline(baseline), "baseline.json"));
  }
}

TEST_F(StoredFiles, TheSecondReleasesBaselineHoldsAndTrips) {
  unpack("0.2.0");
  EXPECT_THAT(run("suite --baseline baseline.json").output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added"));
  EXPECT_THAT(run("suite --baseline baseline.json --fault no-handle-cache").output,
              HasSubstr("the gate tripped: 4 worse"));
}

TEST_F(FirstRelease, ItsBaselineHoldsAndTrips) {
  EXPECT_THAT(run("suite --baseline baseline.json").output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added"));
  EXPECT_THAT(run("suite --baseline baseline.json --fault no-handle-cache").output,
              HasSubstr("the gate tripped: 9 worse"));
}

TEST_F(FirstRelease, ItsNamesForAFolderWithNoConfigAreFollowed) {
  fs::remove(path("suite/crossgate.toml"));
  ASSERT_EQ(crossgate("run suite --json new.json").code, 1);
  for (const char* command : {"run suite --baseline baseline.json", "run suite/known.ll --baseline baseline.json",
                              "merge new.json --baseline baseline.json", "diff report.json new.json"})
    EXPECT_THAT(crossgate(command).output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added")) << command;

  ASSERT_THAT(run_one("suite/known.ll --baseline baseline.json --bless").output, HasSubstr("now holds 18"));
  EXPECT_THAT(run("suite --baseline baseline.json").output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added"));
  fs::remove(path("suite/known.ll"));
  EXPECT_THAT(run("suite --baseline baseline.json").output, HasSubstr("the gate tripped: 9 worse"));
}

TEST_F(FirstRelease, ItsNamesFromAnInnerConfigAreFollowed) {
  write("crossgate.toml", "");
  EXPECT_THAT(run(". --baseline baseline.json").output, HasSubstr("the gate holds: 0 worse, 0 better, 0 added"));
}

TEST_F(FirstRelease, ACaseThatItRecordedUnderTwoNamesLosesNeither) {
  fs::remove(path("suite/crossgate.toml"));
  write("baseline.json", replace_all(read_file(path("baseline.json")), "loop_call", "suite/known.ll"));
  EXPECT_THAT(run_one("suite/known.ll --baseline baseline.json --bless").output, HasSubstr("now holds 18"));
}

TEST_F(FirstRelease, ItsScheduleDatabaseIsApplied) {
  const CommandResult outcome = run_one("fusion/dense_dense --schedules schedules.json");
  EXPECT_EQ(outcome.verdict(), "pass");
  EXPECT_THAT(outcome.report.notes, testing::IsEmpty());
  const auto records = [](const std::string& text) { return nlohmann::json::parse(text); };
  EXPECT_EQ(records(crossgate("emit fusion/dense_dense --form schedules --schedules schedules.json").output),
            records(read_file(path("schedules.json"))));
}

}  // namespace
}  // namespace crossgate
