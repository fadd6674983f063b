#include "backends/compile/compiler.h"

#include <gmock/gmock.h>

#include "backends/compile/stock_tools.h"
#include "backends/lowering/lower.h"

namespace crossgate {
namespace {

using What = IrFact::What;

class CompilerTest : public testing::Test {
 protected:
  IrFile file_of(const std::string& text) {
    write_file(directory.path() / "in.ll", text);
    return compiler.open(directory.path() / "in.ll", "in.ll", directory.path());
  }

  /// The findings for a loop with this body.
  std::vector<IrFact> in_loop(const std::string& body) {
    return compiler.inspect(
        file_of("declare ptr @llvm.stacksave()\ndeclare void @llvm.stackrestore(ptr)\n"
                "define void @\"a b\"() {\n  %first = alloca i8\n  br label %loop\nloop:\n" +
                body + "\n  br label %loop\n}\n"));
  }

  TemporaryDirectory directory;
  Compiler compiler;
  std::vector<Target> targets = load_targets({});
  Llvm llvm = linked_llvm();
};

TEST_F(CompilerTest, TheWarmWorkerGivesTheStockToolsObjectWhateverItCompiledBefore) {
  for (const char* name : {"packed/conversions", "closures/spilled_floats", "stack/parallel_in_loop"}) {
    const Program program =
        parse_program({name, read_text(data_directory() / "cases" / (name + std::string(".kern")))});
    for (const Target& target : targets) {
      const IrFile input = file_of(lower(program, target, {}).ir);
      for (const Pipeline pipeline : {Pipeline{false, 0}, Pipeline{true, 2}, Pipeline{false, 2}}) {
        const CompileConfig config{&llvm, &target, pipeline};
        ASSERT_FALSE(compiler.compile(config, input, directory.path() / "warm.o"));
        ASSERT_FALSE(fs::exists(directory.path() / "warm.o.bc")) << "the worker was not used";
        ASSERT_FALSE(compile_with_stock_tools(config, input, directory.path() / "stock.o", Compiler::Form::object));
        EXPECT_TRUE(read_file(directory.path() / "warm.o") == read_file(directory.path() / "stock.o"))
            << name << " " << target.name << " " << pipeline.name();
      }
    }
  }
}

TEST_F(CompilerTest, FindsTheTripleButNotOneInACommentOrAString) {
  EXPECT_EQ(file_of("; target triple = \"no\"\n@s = constant [6 x i8] c\"target\"\r\ntarget\ttriple=\"yes\"").triple,
            "yes");
  EXPECT_EQ(file_of("; target triple = \"no\"\n").triple, "");
}

TEST_F(CompilerTest, PointsAtAnAllocaThatRepeats) {
  const auto findings = in_loop("  %leak = alloca i64");
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].what, What::repeated_alloca);
  EXPECT_EQ(findings[0].place, "in.ll:7");
  EXPECT_EQ(findings[0].function, "a b");
}

TEST_F(CompilerTest, ARestoreCoversOnlyAllocasAfterItsSave) {
  const auto findings = in_loop(
      "%before = alloca i64\n%sp = call ptr @llvm.stacksave()\n%after = alloca i64\ncall void @llvm.stackrestore(ptr "
      "%sp)");
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0].what, What::repeated_alloca);
  EXPECT_EQ(findings[1].what, What::restored_alloca);
}

}  // namespace
}  // namespace crossgate
