#include "toolchains/target.h"

#include <gmock/gmock.h>

#include "toolchains/system/errors.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Target> load_with(const std::string& text) {
  const TemporaryDirectory directory;
  write_file(directory.path() / "mine.toml", text);
  return load_targets({directory.path()});
}

TEST(Target, VendorSpellingsAreOneTarget) {
  const auto targets = load_targets({});
  for (const auto& [triple, name] : {std::pair{"x86_64-pc-linux-gnu", "x86_64"},
                                     {"x86_64-redhat-linux", "x86_64"},
                                     {"aarch64-linux-gnu", "aarch64"},
                                     {"aarch64-unknown-linux5.10.0-gnu", "aarch64"},
                                     {"s390x-unknown-linux5.10.0-gnu2.31.0", "s390x"},
                                     {"i386-pc-linux-gnu", "i686"},
                                     {"armv7-unknown-linux-gnueabihf", "arm"},
                                     {"powerpc64-ibm-linux-gnu", "ppc64"},
                                     {"riscv64gc-unknown-linux-gnu", "riscv64"}}) {
    ASSERT_NE(find_target(targets, triple), nullptr) << triple;
    EXPECT_EQ(find_target(targets, triple)->name, name);
  }
}

TEST(Target, AnotherAbiOrSystemIsNotTheSameTarget) {
  const auto targets = load_targets({});
  for (const char* triple : {"x86_64-apple-darwin", "x86_64-pc-linux-gnux32", "aarch64_be-linux-gnu",
                             "arm-linux-gnueabi", "aarch64-linux-android", "x86_64-unknown-linux5.10.0-gnux32"}) {
    EXPECT_EQ(find_target(targets, triple), nullptr) << triple;
  }
}

TEST(Target, AFileCanSwapOnlyTheRunner) {
  const auto targets = load_with("\xEF\xBB\xBFname = \"x86_64\"\r\n[tools]\r\nrunner = [\"env\", \"A=1\"]\r\n");
  const Target& target = *find_target(targets, "x86_64");
  EXPECT_EQ(find_runner(target, "").back(), "A=1");
  EXPECT_EQ(target.triple, "x86_64-unknown-linux-gnu");
}

TEST(Target, VariantsAreInheritedOnlyWithTheProcessorThatTheySuit) {
  const auto variants_with = [](const std::string& text) { return find_target(load_with(text), "ppc64le")->variants; };
  EXPECT_EQ(variants_with("name = \"ppc64le\"\norder = 7\n").size(), 2);
  EXPECT_TRUE(variants_with("name = \"ppc64le\"\n[llvm]\ncpu = \"pwr9\"\n").empty());
  const auto own =
      variants_with("name = \"ppc64le\"\n[[fuzz.variants]]\nfeatures = \"-vsx\"\nllc_args = [\"-a\", \"-b\"]\n");
  ASSERT_EQ(own.size(), 1);
  EXPECT_EQ(own[0].llc_arguments, Strings({"-a", "-b"}));
  EXPECT_THAT([] { load_with("name = \"arm\"\n[[fuzz.variants]]\ncup = \"x\"\n"); },
              ThrowsMessage<InputError>(HasSubstr("mine.toml:3: each of fuzz.variants")));
}

TEST(Target, MistakesAreNamedWithTheirLine) {
  EXPECT_THAT([] { load_with("name = \"arm\"\n\ntripple = \"x\"\n"); },
              ThrowsMessage<InputError>(HasSubstr("mine.toml:3: unknown key 'tripple'")));
  EXPECT_THAT([] { load_with("name = \"arm\"\norder = \n"); }, ThrowsMessage<InputError>(HasSubstr("mine.toml:2:")));
  EXPECT_THAT([] { load_with("name = \"new\"\n"); }, ThrowsMessage<InputError>(HasSubstr("needs a name, a triple")));
}

}  // namespace
}  // namespace crossgate
