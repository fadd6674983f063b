#include "reports/json.h"

#include <gmock/gmock.h>

#include "reports/tests/samples.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Json, EveryFieldComesBack) { EXPECT_EQ(read_json(write_json(sample_report()), "r.json"), sample_report()); }

TEST(Json, RefusesWhatItCannotReadWhole) {
  for (const auto& [text, message] :
       std::vector<std::pair<std::string, const char*>>{{"{\n\"version\": 1,,", "line 2"},
                                                        {R"({"version": 2, "cells": []})", "its version is 2"},
                                                        {R"({"version": 1, "cells": [{"case": "a"}]})", "cell 1"},
                                                        {std::string(100000, '['), "nested more than"}}) {
    const std::string input = text;
    EXPECT_THAT([&] { read_json(input, "r.json"); }, ThrowsMessage<FormatError>(HasSubstr(message)));
  }
}

}  // namespace
}  // namespace crossgate
