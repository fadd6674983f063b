#include "harness/cases/signature.h"

#include <gmock/gmock.h>

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Signature parse(const std::string& text) { return Signature::parse({"--call", text}, {"--call"}); }

TEST(Signature, AResultTypeMakesItC) {
  EXPECT_FALSE(parse("i64 kernel(i64 n)").is_packed());
  EXPECT_TRUE(parse("loop_call(f32[n])").is_packed());
}

TEST(Signature, ANameMayHoldAnything) {
  EXPECT_EQ(parse("void julia_f.1$é()").name, "julia_f.1$é");
  EXPECT_EQ(parse(R"x(void @"a (b) \22c\22\\"())x").name, R"(a (b) "c"\)");
}

TEST(Signature, ValuesAreFormulasInN) {
  const auto arguments =
      parse("void f(i64 n*(n-1)/2, u8 size = 300, f64 n/4, i16[n, 2] A, i64 1 << 3 | 1)").arguments(10);
  EXPECT_EQ(arguments[0].scalar.text(), "45");
  EXPECT_EQ(arguments[1].scalar.text(), "44");
  EXPECT_EQ(arguments[2].scalar.text(), "2.5");
  EXPECT_EQ(arguments[3].tensor.shape, (std::vector<std::int64_t>{10, 2}));
  EXPECT_EQ(arguments[4].scalar.text(), "9");
}

TEST(Signature, RefusesMistakes) {
  for (const auto& [text, message] :
       std::vector<std::pair<std::string, const char*>>{{"kernel", "expected a call"},
                                                        {"long f()", "the result is"},
                                                        {"f(int n)", "--call:1:3: the types are"},
                                                        {"f(i64 m)", "loop count 'n'"},
                                                        {"f() x", "nothing after"},
                                                        {"f(i64 1/(n-5))", "no value at n = 5"},
                                                        {"f(f32[100000, 100000])", "limit of 128 MiB"}}) {
    const std::string call = text;
    EXPECT_THAT([&] { static_cast<void>(parse(call).arguments(5)); }, ThrowsMessage<InputError>(HasSubstr(message)))
        << text;
  }
}

}  // namespace
}  // namespace crossgate
