#include "toolchains/llvm/edit_ir.h"

#include <gtest/gtest.h>

#include "toolchains/llvm/ir_file.h"

namespace crossgate {
namespace {

std::string squeezed(const std::string& text) { return join(split(text, " \n"), " "); }

TEST(EditIr, WordsGoWithTheirArgumentsButNeverFromNamesOrStrings) {
  const Strings words{"nsw", "memory", "initializes", "inbounds", R"("frame-pointer")"};
  for (const auto& [before, after] : std::vector<std::pair<const char*, const char*>>{
           {"%nsw = add nsw i32 %a, 1 ; nsw", "%nsw = add i32 %a, 1 ; nsw"},
           {"declare void @memory(ptr initializes((0, 4), (8, 9)) %p) memory(read)", "declare void @memory(ptr %p)"},
           {"@p = global ptr getelementptr inbounds (i8, ptr @g, i64 1)",
            "@p = global ptr getelementptr (i8, ptr @g, i64 1)"},
           {R"(@s = constant [13 x i8] c"frame-pointer")", R"(@s = constant [13 x i8] c"frame-pointer")"},
           {R"(attributes #0 = { "frame-pointer"="all" } attributes #1 = { cold nsw })", "attributes #1 = { cold }"}})
    EXPECT_EQ(squeezed(without_words(before, words)), after);
}

TEST(EditIr, AttachmentsConventionsAndLinkage) {
  EXPECT_EQ(without_attachments("store i8 0, ptr %p, align 1, !tbaa !3, !srcloc !4\n!3 = !{!1, !2, !5}"),
            "store i8 0, ptr %p, align 1, !srcloc !4\n!3 = !{!1, !2, !5}");
  EXPECT_EQ(squeezed(with_plain_calls(
                "acc:\n%xcc = musttail call fastcc i8 @gcc()\ncall cc 10 void @f()\ncall cc11 void @f()")),
            "acc: %xcc = call i8 @gcc() call void @f() call void @f()");
  EXPECT_EQ(with_named_functions("@s = private constant c\"define private \"\ndefine  private void @f()"),
            "@s = private constant c\"define private \"\ndefine  internal void @f()");
}

TEST(EditIr, APrototypeIsTheSameWhateverItsNames) {
  EXPECT_EQ(prototype_in(R"(define internal %T @"a b"(%T %x, ptr byval(%U) %"y z") #0 {)"),
            prototype_in("declare !dbg !4 %T @f(%T, ptr byval(%U))"));
  EXPECT_NE(prototype_in("declare void @f(%T)"), prototype_in("declare void @f(%U)"));
  EXPECT_EQ(global_in(R"(@"a b" = global i8 0)"), "a b");
  EXPECT_EQ(global_in("  call void @f()"), "");
}

}  // namespace
}  // namespace crossgate
