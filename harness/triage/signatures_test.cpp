#include <gtest/gtest.h>

#include "harness/generators/generator.h"
#include "harness/triage/failure_signature.h"
#include "harness/triage/sample_signature.h"

namespace crossgate {
namespace {

using Kind = FailureKind;

CellResult failing(std::vector<Failure> failures, const char* check = "result") {
  return {.status = Status::fail, .failures = std::move(failures), .checks = {{check, {Verdict::failed}}}};
}

TEST(FailureSignature, GoesByFieldsAndNeverByWords) {
  const Failure fault{.kind = Kind::crash, .message = "SIGSEGV in f", .signature = "SIGSEGV"};
  const FailureSignature first(failing({fault}));
  EXPECT_TRUE(first.is_shown_by(failing({{.kind = Kind::crash, .message = "SIGILL", .signature = "SIGSEGV"}})));
  EXPECT_FALSE(first.is_shown_by(failing({{.kind = Kind::crash, .message = fault.message, .signature = "SIGILL"}})));
  EXPECT_FALSE(first.is_shown_by(failing({fault, {Kind::result}})));
  EXPECT_TRUE(FailureSignature(failing({{Kind::stack_overflow}, {Kind::stack_growth}}))
                  .is_shown_by(failing({{Kind::stack_growth}})));
}

TEST(SampleSignature, TellsARefusalAHangACrashAndWrongCodeApart) {
  using End = Failure::ToolEnd;
  EXPECT_EQ(SampleSignature::of(failing({{.kind = Kind::compile, .tool_end = End::declined}}, "compile")).kind,
            SampleSignature::Kind::refusal);
  EXPECT_EQ(SampleSignature::of(failing({{.kind = Kind::compile, .tool_end = End::crashed}}, "compile")).kind,
            SampleSignature::Kind::build);
  EXPECT_TRUE(SampleSignature::of(failing({{Kind::timeout}}, "compile")).is_hang());
  for (const Kind kind : {Kind::result, Kind::crash, Kind::timeout})
    EXPECT_EQ(SampleSignature::of(failing({{kind}})).words, kWrongCode);
}

}  // namespace
}  // namespace crossgate
