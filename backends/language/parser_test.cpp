#include <gmock/gmock.h>

#include "backends/language/program.h"
#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

using testing::HasSubstr;

std::string error_in(const std::string& text) {
  try {
    parse_program({"k.kern", text});
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::string repeated(const std::string& piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(Parser, ADiagnosticShowsFileLineAndCaret) {
  EXPECT_EQ(error_in("kernel k() {\r\n\tlet x = y;\r\n}"),
            "k.kern:2:10: 'y' is not declared\n  \tlet x = y;\n  \t        ^");
}

TEST(Parser, RefusesWhatHasNoMeaning) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"", "expected a kernel"},
      {"kernel k() { let x = 1 }", "expected ';'"},
      {"kernel k(a: i32, b: i64) { let x = a + b; }", "expected i32, found i64"},
      {"kernel k() { let x: u8 = 256; }", "256 is not a value of u8"},
      {"kernel k() { let x: u64 = -1; }", "-1 is not a value of u64"},
      {"kernel k() { let x = 1; x = 2; }", "cannot change"},
      {"kernel k() { let x = 1; let x = 2; }", "already declared"},
      {"kernel k() -> i64 { if true { return 1; } }", "without returning"},
      {"kernel k() { break; }", "needs a serial loop"},
      {"kernel k() { var s = 0; parallel for i in 0..4 { s += i; } }", "would race"},
      {"kernel k() { parallel for i in 0..4 { return; } }", "cannot return"},
      {"fn a() { parallel for i in 0..4 {} } fn b() { a(); } kernel k() { parallel for i in 0..4 { b(); } }",
       "cannot be nested"},
      {"kernel k(A: f32[n]) { A[0, 1] = 1.0; }", "expected 1 indices"},
      {"kernel k(n: i64) { unroll for i in 0..n { } }", "constant"},
      {"packed f -> i64; kernel k(A: i64[4]) { vector for i in 0..4 { A[i] = f(); } }", "cannot call"},
      {"packed f -> i64; kernel k(A: i64[4]) { A[f()] += 1; }", "would run twice"},
      {"kernel k() { let x = 1.5 % 2.0; }", "expected an integer"},
      {"kernel k() { let s = \"open; }", "not closed"},
      {"kernel k() { let x = 99999999999999999999; }", "64 bits"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(error_in(text), HasSubstr(message)) << text;
}

TEST(Parser, RefusesDeepNestingOfEveryKind) {
  for (const std::string& body :
       {"let x = " + repeated("(", 50000), "let x = " + repeated("-", 50000), "let x = 1" + repeated("+1", 50000) + ";",
        repeated("if true {", 50000), "if true {}" + repeated("else if true {}", 50000),
        "let x: " + repeated("cfn(", 50000)}) {
    EXPECT_THAT(error_in("kernel k() { " + body), HasSubstr("nested more than 200 deep"));
  }
}

TEST(Parser, AClosureCapturesThroughEveryLevel) {
  const Program program =
      parse_program({"", "kernel k(n: i64) { let f = closure() { let g = closure() -> i64 { return n; }; }; }"});
  for (const int closure : {1, 2})
    EXPECT_EQ(program.functions[closure].variables[program.functions[closure].captures().back()].name, "n");
}

}  // namespace
}  // namespace crossgate
