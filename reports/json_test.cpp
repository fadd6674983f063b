#include "reports/json.h"

#include <gmock/gmock.h>

#include "reports/tests/samples.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Json, EveryFieldComesBack) { EXPECT_EQ(read_json(write_json(sample_report()), "r.json"), sample_report()); }

TEST(Json, EveryFieldOfABaselinesCellsComesBack) {
  Report baseline{.cells = sample_report().cells};
  baseline.cells.push_back({.name = "frames"});
  baseline.cells.back().stack = {.frames = {{"f", "f", "", "", 16},
                                            {"g()", "_Z1gv", "", "", 32, 2},
                                            {.library = StackFrame::kRuntime, .bytes = 8}}};
  const std::string text = write_baseline(baseline);
  EXPECT_THAT(text, HasSubstr(",16,32,8]"));
  EXPECT_EQ(read_json(text, "b.json"), baseline);
  EXPECT_EQ(read_json(write_baseline({}), "b.json"), Report());
}

TEST(Json, RefusesWhatItCannotReadWhole) {
  for (const auto& [text, message] :
       std::vector<std::pair<std::string, const char*>>{{"{\n\"version\": 1,,", "line 2"},
                                                        {R"({"version": 3, "cells": []})", "its version is 3"},
                                                        {R"({"version": 1, "cells": [{"case": "a"}]})", "cell 1"},
                                                        {std::string(100000, '['), "nested more than"}}) {
    const std::string input = text;
    EXPECT_THAT([&] { read_json(input, "r.json"); }, ThrowsMessage<FormatError>(HasSubstr(message)));
  }
}

}  // namespace
}  // namespace crossgate
