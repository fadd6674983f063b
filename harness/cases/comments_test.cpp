#include "harness/cases/comments.h"

#include <gmock/gmock.h>

#include "harness/cases/repeats.h"
#include "harness/cases/settings.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string text_of(const std::vector<Directive>& directives) {
  Strings texts;
  for (const Directive& directive : directives) texts.push_back(directive.text());
  return join(texts, "; ");
}

/// The directives, or why they were refused. The text starts at line 2.
std::string read(const std::string& text) try {
  const std::vector<Directive> directives = read_directives("\n" + text + "\n", "f", {});
  for (const Directive& directive : directives) Settings().apply(directive);
  return text_of(directives);
} catch (const InputError& error) {
  return error.what();
}

TEST(Comments, ADirectiveWorksAsPeopleTypeIt) {
  for (const char* line :
       {"; crossgate: max-stack 1K", "; Crossgate : max-stack 1K", "; ; CROSSGATE: max-stack 1K",
        "// // CROSSGATE:max-stack 1K", ";\u00a0CROSSGATE:\u00a0max-stack\u00a01K",
        "\u200b# CROSSGATE\uff1a max-stack 1K", "/* CROSSGATE: max-stack 1K */", "/*\n  CROSSGATE: max-stack 1K\n*/",
        "/*\n * CROSSGATE: max-stack 1K */", "(* CROSSGATE: max-stack 1K *)", "/* CROSSGATE: max-stack 1K */ int x;"})
    EXPECT_EQ(read(line), "max-stack 1K") << line;
}

TEST(Comments, WhatOnlyLooksLikeOneIsRefusedWithItsLine) {
  for (const char* line :
       {"; CROSSGATE max-stack 1K", "; crossgate max-stack 1KB", "// crossgate n 500", "; CROSSGATE skip too slow here",
        "; crossgate on target=arm: n 5", "; crossgate: max-stak 1K", "; crossgate maxstack 1K",
        "; CROSSGATE: MAX-STACK 1K", "; CROSSGATE: whatever", "; crossgate: max-stack=1K", "ret i32 0 ;crossgate: n 5",
        "puts(\"a\"); // CROSSGATE: n 5", "int x; /* CROSSGATE: n 5 */", "x = 1 //CROSSGATE n 5", "C CROSSGATE: n 5",
        "/* The budget. CROSSGATE: max-stack 1K */", "; CROSSGATE: skip why ; CROSSGATE: n 5"})
    EXPECT_THAT(read(line), StartsWith("f:2: ")) << line;
}

TEST(Comments, ProseIsLeftAlone) {
  for (const char* line : {"; crossgate: a test of loops", "// Crossgate calls this function", "; CROSSGATE found this",
                           "; crossgate run a.ll --n 5", "// crossgate features a fuzzer too",
                           "; crossgate: see https://example.com/1", "; crossgate: error: it was not found",
                           "; The line CROSSGATE: n 5 sets the count.", "; write `; CROSSGATE: n 5` for that",
                           "puts(\"; CROSSGATE: n 5\");", "crossgate:", "call void @crossgate_pool_create(ptr null)",
                           "#define CROSSGATE 1", "; RUN: bin/crossgate target x"})
    EXPECT_EQ(read(line), "") << line;
}

TEST(Comments, ASettingGivenTwiceIsMergedOrRefused) {
  const auto twice = [](const std::string& first, const std::string& second) {
    return read("; CROSSGATE: " + first + "\n; CROSSGATE: " + second);
  };
  EXPECT_EQ(twice("opt O0", "opt O1"), "opt O0,O1");
  EXPECT_EQ(twice("features +a", "features +b"), "features +a,+b");
  EXPECT_EQ(twice("n 5", "n 5"), "n 5");
  EXPECT_EQ(twice("max-calls f=1", "max-calls g=2"), "max-calls f=1; max-calls g=2");
  EXPECT_EQ(twice("on opt=O0: n 5", "n 6"), "n 6; on opt=O0: n 5");
  EXPECT_EQ(twice("n 5", "n 6"), "f:3: n is given twice: as '6', and before as '5' at f:2");
  EXPECT_THAT(twice("max-calls f=1", "max-calls f=2"), HasSubstr("given twice"));
  EXPECT_THAT(twice("callee f fails 1", "callee f fails 2"), HasSubstr("given twice"));
  EXPECT_THAT(twice("on opt=O0: skip a", "on opt=O0: skip b"), HasSubstr("given twice"));
}

TEST(Comments, OverriddenSettingsAreLeftOutOfAWrittenCase) {
  std::vector<Directive> directives;
  for (const char* text : {"n 1", "on opt=O0: n 2", "llc-arg -a", "n 3", "llc-arg -a", "on opt=O1: n 4"})
    directives.push_back(parse_directive(text, {}, 1, {}));
  EXPECT_EQ(text_of(without_overridden(directives)), "llc-arg -a; n 3; llc-arg -a; on opt=O1: n 4");
}

}  // namespace
}  // namespace crossgate
