// Sources in each language, what they link, and compilers that link for themselves.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

using FrontEnds = Workbench;

TEST_F(FrontEnds, FortranRunsWhereThereIsARuntimeAndUsesLinkedModules) {
  write("s/numbers.f90",
        "module numbers\ncontains\ninteger function answer()\nanswer = 42\nend function\nend module\n");
  write("s/main.f90", "! CROSSGATE: link numbers.f90\nuse numbers\nprint '(i0)', answer()\nend\n");
  write("s/main.expected", "42\n");
  EXPECT_EQ(run("s --target x86_64").verdict(), "pass");
  const CommandResult outcome = run_one("s --target aarch64");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, HasSubstr("flang has no runtime library for aarch64"));
}

TEST_F(FrontEnds, FlagsReachTheFrontEndAndTheLinkedSources) {
  write("s/my headers/old.h", "#define FROM_HEADER 2\n");
  write("s/helper.cpp", "#include <string>\nextern \"C\" int helper() { return std::to_string(FOR_HELPER).size(); }\n");
  write("s/old.c",
        "/* CROSSGATE: cflags -std=gnu89 '-Imy headers' */\n/* CROSSGATE: link helper.cpp */\n/* CROSSGATE: "
        "link-cflags -DFOR_HELPER=123 */\n"
        "#include <old.h>\nmain() { return helper() != FROM_HEADER + ONE; }\n");
  const CommandResult outcome = run("s --cflags=-DONE=1 --opt O2");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
}

TEST_F(FrontEnds, ASharedLibraryAndASourceWithItsOwnRuleAreLinked) {
  write("one.c", "int one(void) { return 1; }\n");
  ASSERT_EQ(execute("gcc -shared -fPIC -Wl,-soname,libone.so.1 one.c -o libone.so.1").code, 0);
  write("s/two.mine", "define i32 @two() {\n  ret i32 2\n}\n");
  write("s/crossgate.toml", "[[rule]]\nfiles = \"*.mine\"\ncompiler = \"cp {input} {output}\"\n");
  write("s/main.c",
        "// CROSSGATE: link two.mine\n// CROSSGATE: link ../libone.so.1\nint one(void), two(void);\nint main(void) { "
        "return one() + two() - 3; }\n");
  const CommandResult outcome = run_one("s --link-mode program,shared");
  EXPECT_EQ(outcome.report.count(Status::pass), 2) << outcome.output;
}

TEST_F(FrontEnds, ASourceGetsThePassesThatItNeedsAndIrIsToldOfThem) {
  write("a.c",
        "inline __attribute__((always_inline)) int twice(int x) { return 2 * x; }\nint main(void) { return twice(0); "
        "}\n");
  EXPECT_EQ(run_one("a.c --opt O0,O2,opt-O0,opt-Os,opt-Oz").report.count(Status::pass), 5);
  ASSERT_EQ(execute(find_clang(linked_llvm()) + " -S -emit-llvm -Xclang -disable-llvm-passes a.c -o a.ll").code, 0);
  EXPECT_THAT(run_one("a.ll").output, HasSubstr("functions that must be inlined"));
  EXPECT_EQ(run_one("a.ll --opt opt-O0").verdict(), "pass");
  EXPECT_THAT(crossgate("emit a.c --opt opt-Oz").output, HasSubstr("minsize"));
}

TEST_F(FrontEnds, OneRunsOnceForEachTargetAndItsPlaceholdersAreChecked) {
  write("a.src", kQuietMain);
  write_script("rustc", "echo \"$3 $4\" >>" + shell_quote(path("log").string()) + "\ncp \"$1\" \"$2\"");
  EXPECT_EQ(run("a.src --target x86_64,riscv64 -j 1 --compiler './rustc {input} {output} {triple}'")
                .report.count(Status::pass),
            6);
  EXPECT_EQ(run_one("a.src --opt O1,opt-Os -j 1 --compiler './rustc {input} {output} {target} -O{opt}'").code, 0);
  EXPECT_EQ(read_file(path("log")),
            "x86_64-unknown-linux-gnu \nriscv64gc-unknown-linux-gnu \nx86_64 -O1\nx86_64 -Os\n");
  EXPECT_THAT(run_one("a.src --compiler './rustc {input} {output} {tripel}'").output,
              HasSubstr("unknown placeholder {tripel}"));
  write("a.ll", kQuietMain);
  EXPECT_THAT(run_one("a.ll --link-arg=-lfor-{target}").output, HasSubstr("-lfor-x86_64"));
}

TEST_F(FrontEnds, AProgramThatTheCompilerLinkedIsJudgedAsFarAsItCanBe) {
  write("a.src", "#include <stdio.h>\nint main(int argc, char **argv) { return puts(argv[1]) < 0; }\n");
  write("a.expected", "hello\n");
  const std::string arguments =
      "a.src --target x86_64,aarch64 --compiler '{target}-linux-gnu-gcc -xc {input} -o {output}' ";
  const CommandResult outcome = run_one(arguments + "--arg hello");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("not checked: registers: the compiler linked"),
                                    HasSubstr("not checked: stack-overflow:")));
  EXPECT_EQ(run_one(arguments + "--arg other").verdict(), "fail output");
  EXPECT_EQ(run_one(arguments).verdict(), "fail crash");
  EXPECT_EQ(run_one(arguments + "--arg hello --max-stack 1M").verdict(), "error");
  EXPECT_EQ(run_one(arguments + "--call 'void f()'").code, 2);
}

TEST_F(FrontEnds, ClangTakesLongDoubleAsGccDoesWhateverItsOwnDefault) {
  const Llvm llvm = linked_llvm();
  write_script("llvm/clang", "exec " + shell_quote(find_clang(llvm)) + R"( -mabi=ieeelongdouble "$@")");
  fs::create_symlink(llvm.tool("llc"), path("llvm/llc"));
  fs::create_symlink(llvm.tool("opt"), path("llvm/opt"));
  write("a.c", "long double twice(long double);\nint main(void) { return twice(1.5L) != 3; }\n");
  write("b.c", "long double twice(long double x) { return x + x; }\n");
  EXPECT_EQ(run_one("a.c --link b.c --llvm llvm --target ppc64le").verdict(), "pass");
  write("unmatched.toml", "name = \"ppc64le\"\n[tools.clang_flags]\n__LONG_DOUBLE_IBM128__ = \"-w\"\n");
  EXPECT_EQ(run_one("a.c --link b.c --llvm llvm --target ppc64le --target-file unmatched.toml").code, 1);
}

TEST_F(FrontEnds, TwoLlvmsShareOneAndTheReportsNameIt) {
  write("a.c", "int main(void) { return 0; }\n");
  const CommandResult outcome = run_one("a.c --llvm 19,22 --markdown r.md --junit r.xml");
  ASSERT_EQ(outcome.report.count(Status::pass), 2);
  const std::string name = outcome.report.cells[1].front_end;
  EXPECT_THAT(name, HasSubstr("clang version 19"));
  EXPECT_EQ(outcome.report.cells[0].front_end, name);
  EXPECT_THAT(outcome.report.cells[1].rerun, HasSubstr("--llvm 19,22"));
  for (const std::string& text : {outcome.output, read_file(path("r.md")), read_file(path("r.xml"))})
    EXPECT_THAT(text, HasSubstr("clang version 19"));
}

TEST_F(FrontEnds, WhatIsPassedOverIsNamed) {
  write("s/a.ll", kQuietMain);
  write("s/lost.zig", "");
  write("s/notes.txt", "");
  EXPECT_EQ(run_one("s").report.notes, Strings{"passed over, for want of a compiler: s/lost.zig"});
}

TEST_F(FrontEnds, WhatClangRefusesCanBeSetAsideByAConfigOrABaseline) {
  write("theirs/tests/good.c", "int main(void) { return 0; }\n");
  write("theirs/tests/nested.c", "int main(void) { int f(void) { return 0; } return f(); }\n");
  EXPECT_EQ(run_one("theirs/tests").code, 2);
  ASSERT_EQ(run_one("theirs/tests --baseline base.json --bless").code, 0);
  EXPECT_THAT(run_one("theirs/tests --baseline base.json").output,
              AllOf(HasSubstr("the gate holds"), HasSubstr("(theirs/tests/nested.c)")));
  write("theirs/tests/good.c", "not C");
  EXPECT_EQ(run_one("theirs/tests --baseline base.json").code, 2);
  write("theirs/tests/good.c", "int main(void) { return 0; }\n");
  write("theirs/crossgate.toml", "skip-refused = true\n");
  EXPECT_EQ(run_one("theirs/tests").verdict(), "pass; skip");
  EXPECT_EQ(run_one("theirs/tests --cflags=--nonesuch").verdict(), "error");
}

}  // namespace
}  // namespace crossgate
