#include "toolchains/system/text.h"

#include <gtest/gtest.h>

#include "toolchains/system/process.h"

namespace crossgate {
namespace {

TEST(Text, SplitDropsBlanksAndEmptyPieces) { EXPECT_EQ(split(" a, b ,,c ", ","), (Strings{"a", "b", "c"})); }

TEST(Text, WordsGroupByQuotes) {
  EXPECT_EQ(split_words(R"(cc "a b"c '' 'it"s')"), (Strings{"cc", "a bc", "", "it\"s"}));
  EXPECT_EQ(split_words("cc 'open"), std::nullopt);
}

TEST(Text, CommasGroupThousands) {
  EXPECT_EQ(with_commas(524000), "524,000");
  EXPECT_EQ(with_commas(-100), "-100");
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

TEST(Text, AShellReadsQuotedWordsBackUnchanged) {
  for (const std::string word : {"", "a b", "it's", "$(touch x)", "`id`", "*", "a\nb", "\\", "~", "#"}) {
    EXPECT_EQ(run_tool({"sh", "-c", "printf %s " + shell_quote(word)}), word);
  }
}

}  // namespace
}  // namespace crossgate
