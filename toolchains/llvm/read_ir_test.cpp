#include "toolchains/llvm/read_ir.h"

#include <gmock/gmock.h>

namespace crossgate {
namespace {

using What = IrFact::What;

class ReadIr : public testing::Test {
 protected:
  IrFile file_of(const std::string& text) {
    write_file(directory.path() / "in.ll", text);
    return open_ir(tools, directory.path() / "in.ll", "in.ll", directory.path());
  }

  /// The facts for a loop with this body.
  std::vector<IrFact> in_loop(const std::string& body) {
    return read_ir(tools, file_of("declare ptr @llvm.stacksave()\ndeclare void @llvm.stackrestore(ptr)\n"
                                  "define void @\"a b\"() {\n  %first = alloca i8\n  br label %loop\nloop:\n" +
                                  body + "\n  br label %loop\n}\n"))
        .facts;
  }

  TemporaryDirectory directory;
  ToolRunner tools;
};

TEST_F(ReadIr, FindsTheTripleButNotOneInACommentOrAString) {
  EXPECT_EQ(file_of("; target triple = \"no\"\n@s = constant [6 x i8] c\"target\"\r\ntarget\ttriple=\"yes\"").triple,
            "yes");
  EXPECT_EQ(file_of("; target triple = \"no\"\n").triple, "");
}

TEST_F(ReadIr, PointsAtAnAllocaThatRepeats) {
  const auto facts = in_loop("  %leak = alloca i64");
  ASSERT_EQ(facts.size(), 1U);
  EXPECT_EQ(facts[0].what, What::repeated_alloca);
  EXPECT_EQ(facts[0].location, "in.ll:7");
  EXPECT_EQ(facts[0].function, "a b");
}

TEST_F(ReadIr, ARestoreCoversOnlyAllocasAfterItsSave) {
  const auto facts = in_loop(
      "%before = alloca i64\n%sp = call ptr @llvm.stacksave()\n%after = alloca i64\ncall void @llvm.stackrestore(ptr "
      "%sp)");
  ASSERT_EQ(facts.size(), 2U);
  EXPECT_EQ(facts[0].what, What::repeated_alloca);
  EXPECT_EQ(facts[1].what, What::restored_alloca);
}

TEST_F(ReadIr, GivesAPrototypeByANameThatIsNotUtf8) {
  const IrFile file =
      file_of("define i8 @\"\\FF\"(ptr nest %chain, double %unused) {\n  %x = load i8, ptr %chain\n  ret i8 %x\n}\n");
  const Prototype prototype = read_ir(tools, file, "\xFF").prototype.value();
  EXPECT_EQ(prototype.result, "i8");
  ASSERT_EQ(prototype.parameters.size(), 2U);
  EXPECT_EQ(prototype.parameters[0].role, "nest");
  EXPECT_FALSE(prototype.parameters[1].is_read);
  EXPECT_FALSE(read_ir(tools, file, "other").prototype);
}

TEST_F(ReadIr, SaysWhereAFileCannotBeRead) {
  const IrReading reading = read_ir(tools, file_of("\ndefine i32 @main() { ret i32 %none }\n"));
  EXPECT_EQ(reading.error_line, 2);
  EXPECT_THAT(reading.error, testing::HasSubstr("undefined value"));
}

}  // namespace
}  // namespace crossgate
