#include "backends/interpreter/interpreter.h"

#include <gmock/gmock.h>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

using testing::HasSubstr;

struct Outcome {
  Reply reply;
  std::string trace;
};

/// Callees return ten times their first argument, and fail with 7 if that is 13.
Outcome interpret(const std::string& text, const std::vector<Any>& arguments = {}) {
  const Program program = parse_program({"k.kern", text});
  Outcome outcome;
  const Host host{.look_up = [&](int callee) { return outcome.trace += "?" + program.callees[callee].name + " ", 0; },
                  .call =
                      [&](int callee, std::span<const Any> given) {
                        outcome.trace += program.callees[callee].name + std::to_string(given[0].bits) + " ";
                        return Reply{given[0].bits == 13 ? 7 : 0, {kIndexInt, given[0].bits * 10}};
                      },
                  .allocate = [] { return true; },
                  .parallel = [](bool) {}};
  outcome.reply = Interpreter(program, host, 100000).call(program.first_kernel(), arguments);
  return outcome;
}

std::string value_of(const std::string& type, const std::string& expression) {
  return Scalar{*prim_named(type),
                interpret("kernel k() -> " + type + " { return " + expression + "; }").reply.result.bits}
      .text();
}

TEST(Interpreter, ArithmeticIsAsDocumented) {
  EXPECT_EQ(value_of("i8", "i8(127) + 1"), "-128");
  EXPECT_EQ(value_of("i64", "-7 / 2"), "-3");
  EXPECT_EQ(value_of("i64", "-7 % 2"), "-1");
  EXPECT_EQ(value_of("i32", "i32(-8) >> 33"), "-4");
  EXPECT_EQ(value_of("u8", "u8(200) >> 1"), "100");
  EXPECT_EQ(value_of("u8", "u8(300.5)"), "255");
  EXPECT_EQ(value_of("i64", "i64(-1e30)"), "-9223372036854775808");
  EXPECT_EQ(value_of("i32", "i32(0.0 / 0.0)"), "0");
  EXPECT_EQ(value_of("f32", "f32(16777216) + 1.0"), "16777216");
  EXPECT_EQ(value_of("bool", "u64(-1) > 1 && 1 + 2 * 3 == 7"), "true");
}

TEST(Interpreter, CallsComeInOrderWithOneLookupEach) {
  EXPECT_EQ(interpret("packed f -> i64; packed g; kernel k() { for i in 1..3 { g(f(i)); } }").trace,
            "?f f1 ?g g10 f2 g20 ");
}

TEST(Interpreter, AFailureEndsTheKernelWithItsCode) {
  const Outcome outcome = interpret("packed f; kernel k() { for i in 12..20 { f(i); } }");
  EXPECT_EQ(outcome.reply.status, 7);
  EXPECT_EQ(outcome.trace, "?f f12 f13 ");
}

TEST(Interpreter, WritesTheCallersTensor) {
  const Any tensor = Any::of(Tensor{Prim::i16, {3}, std::string(6, '\0')});
  interpret("kernel k(A: i16[n]) { parallel for i in 0..n { A[i] = i16(i - n); } }", {tensor});
  EXPECT_EQ(tensor.tensor().bytes, "\xFD\xFF\xFE\xFF\xFF\xFF");
}

TEST(Interpreter, AClosureOwnsItsCaptures) {
  const char* text =
      "kernel k() -> i64 { var c = 1; let f = closure() -> i64 { c *= 2; return c; }; f(); f(); return f() * 10 + c; }";
  EXPECT_EQ(interpret(text).reply.result.bits, 81U);
}

TEST(Interpreter, RefusesRunsThatHaveNoRightAnswer) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"buffer b: i8[2]; b[2] = 1;", "index 2 is outside 0..2"},
      {"buffer b: i8[2]; let x = b[0];", "never written"},
      {"let x = 1 / 0;", "divides by zero"},
      {"let x = i8(-128) / -1;", "overflows"},
      {"while true { }", "too many steps"},
      {"buffer b: i64[1]; parallel for i in 0..2 { b[0] = i; }", "races"},
      {"buffer b: i64[3]; b[0] = 0; vector for i in 0..2 { b[i + 1] = b[i]; }", "races"},
      {"var c = 0; let f = closure(t: i64) -> i64 { c += 1; return c; }; threads(2, f);", "races"},
      {"let f = closure() { }; release(f); f();", "was released"},
      {"let f = closure() { self(); }; f();", "nested too deep"},
      {"var p: *i8 = null; if true { buffer b: i8[1]; p = &b[0]; } p[0] = 1;", "block has ended"},
      {"buffer b: i8[2]; b[0] = 1; b[1] = 2; qsort(b, closure(x: *i8, y: *i8) -> i32 { return 0; });", "single order"},
  };
  for (const auto& [body, message] : cases) {
    const std::string text = "kernel k() { " + body + " }";
    EXPECT_THAT([&] { interpret(text); }, testing::ThrowsMessage<InputError>(HasSubstr(message))) << body;
  }
}

}  // namespace
}  // namespace crossgate
