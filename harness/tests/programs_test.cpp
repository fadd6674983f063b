// Whole programs: what they are started with, and what they must print.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

class Programs : public Workbench {
 protected:
  void write_main(const std::string& name, const std::string& body) const {
    write(name, "#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char **argv) {\n" + body + "\n}\n");
  }
};

TEST_F(Programs, OutputIsHeldToTheFileBesideTheCaseInEachConvention) {
  write_main("a.c", R"(fputs("noise\n", stderr); printf("one\ntwo"); return 0;)");
  EXPECT_THAT(run_one("a.c").output, HasSubstr("not checked: output: what it printed"));
  for (const auto& [file, end] :
       {std::pair{"a.reference_output", "exit 0\r\n"}, {"a.expected", ""}, {"a.c.expected", ""}}) {
    write(file, std::string("\xEF\xBB\xBFone\r\ntwo") + end);
    EXPECT_EQ(run(". --opt O2 --link-mode program,shared").verdict(), "pass") << file;
    write(file, std::string("one\ntwo\n") + end);
    EXPECT_THAT(run_one("a.c").output, HasSubstr(R"x(line 2: printed "two" (with no line end); expected "two")x"))
        << file;
  }
}

TEST_F(Programs, AReferenceOutputGivesTheStatusAndMayDependOnByteOrder) {
  write_main("a.c", R"(printf("%d\n", *(char *)&(int){1}); return 3;)");
  write("a.reference_output", "1\nexit 3\n");
  write("a.reference_output.big-endian", "0\nexit 3\n");
  EXPECT_EQ(run_one("a.c --target x86_64,s390x").verdict(), "pass");
  write("a.reference_output", "1\nexit 4\n");
  EXPECT_EQ(run_one("a.c").verdict(), "fail result");
}

TEST_F(Programs, AReferenceOutputMayHoldStandardErrorToo) {
  write_main("a.c",
             R"(fputs("start\n", stderr); printf("one"); fflush(stdout); fputs("7 read\n", stderr); puts(" two");)");
  write("a.reference_output", "start\r\none7 read\r\n two\r\nexit 0\r\n");
  EXPECT_EQ(run("a.c --opt O2").verdict(), "pass");
  for (const char* wrong : {"start\none8 read\n two\n", "start\none7 read\n six\n", "start\none7 read\n two\nend\n"}) {
    write("a.reference_output", wrong);
    EXPECT_EQ(run_one("a.c").verdict(), "fail output") << wrong;
  }
  write("a.expected", "start\none7 read\n two\n");
  EXPECT_EQ(run_one("a.c").verdict(), "fail output");
}

TEST_F(Programs, ADifferenceIsShownHoweverLateItComes) {
  write_main("a.c", R"(for (int i = 0; i < 900000; ++i) printf("%d\n", i == 600000 ? 0 : i);)");
  std::string expected;
  for (int i = 0; i < 900000; ++i) expected += std::to_string(i) + "\n";
  write("a.expected", expected);
  EXPECT_THAT(run_one("a.c").output, HasSubstr(R"(line 600001: printed "0"; expected "600000")"));
}

TEST_F(Programs, TheyGetArgumentsVariablesInputAndTheFilesBesideThem) {
  write("s/data.txt", "file\n");
  write("s/part7.txt", "computed\n");
  write("s/input", "input\n");
  write_main("s/a.c", R"(// CROSSGATE: arg two words
// CROSSGATE: env GREETING=a=b
// CROSSGATE: stdin input
char line[99], name[99];
printf("%d %s %s %d %s\n", argc, argv[1], argv[2], argv[3] == NULL, getenv("GREETING"));
sprintf(name, "part%d.txt", 7);
for (FILE **file = (FILE *[]){stdin, fopen("data.txt", "r"), fopen(name, "r"), NULL}; *file; ++file) fputs(fgets(line, 99, *file), stdout);
fputs("spoiled", fopen("data.txt", "w"));
fputs("spoiled", fopen(name, "w"));
fclose(fopen("new.txt", "w"));
exit(0);)");
  write("s/a.expected", "3 two words -x 1 a=b\ninput\nfile\ncomputed\n");
  const CommandResult outcome = run("s --arg=-x --link-mode program,shared");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_THAT(outcome.output, Not(HasSubstr("not checked: output")));
  EXPECT_EQ(read_file(path("s/data.txt")), "file\n");
  EXPECT_EQ(read_file(path("s/part7.txt")), "computed\n");
  EXPECT_FALSE(fs::exists(path("s/new.txt")));
}

TEST_F(Programs, OneMayHaveToEndByASignal) {
  write_main("a.c", "if (argc == 1) abort();\nreturn argv[1][0] == 'x' ? 0 : *(volatile int *)8;");
  EXPECT_EQ(run("a.c --signal ABRT --opt O2").verdict(), "pass");
  EXPECT_THAT(run_one("a.c --signal sigabrt --arg x").output,
              HasSubstr("result: it exited with status 0; expected SIGABRT"));
  EXPECT_EQ(run_one("a.c --signal ABRT --arg y").verdict(), "fail crash");
  EXPECT_EQ(run_one("a.c --signal NONESUCH").code, 2);
}

TEST_F(Programs, OutputIsBlessedOnlyWhereTheCellsAgree) {
  write_main("s/same.c", R"(puts("new"); return 3;)");
  write("s/same.reference_output", "old\nexit 3\n");
  write_main("s/fresh.c", R"(puts("fresh");)");
  write_main("s/varies.c", R"(printf("%d\n", (char)-1);)");
  write_main("s/wrong.c", R"(puts("wrong"); return 1;)");
  const CommandResult outcome = run("s --opt O2 --bless-output");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("print different things"), HasSubstr("s/wrong.c went wrong"),
                                    HasSubstr("9 passed, 3 failed")));
  EXPECT_EQ(read_file(path("s/same.reference_output")), "new\nexit 3\n");
  EXPECT_EQ(read_file(path("s/fresh.c.expected")), "fresh\n");
  EXPECT_FALSE(fs::exists(path("s/varies.c.expected")) || fs::exists(path("s/wrong.c.expected")));
}

TEST_F(Programs, AReproCarriesWhatTheProgramIsGivenAndMustPrint) {
  write_main("a.c", R"(printf("%s %s %c\n", argv[1], getenv("A"), getchar());)");
  write("input", "i");
  write("a.expected", "one two j\n");
  ASSERT_EQ(crossgate("repro a.c --arg one --env A=two --stdin input --target aarch64 --opt O2 --out r").code, 0);
  EXPECT_THAT(execute("r/run.sh").output, HasSubstr("FAULT: the output differs"));
  write("r/input.txt", "j");
  EXPECT_EQ(execute("r/run.sh").code, 0);
}

TEST_F(Programs, ReducingKeepsTheWrongLine) {
  write_main("a.c", R"(puts("wrong"); getenv("UNUSED");)");
  write("a.expected", "right\n");
  ASSERT_EQ(crossgate("reduce a.c --target x86_64 --opt O2 --time 10").code, 0);
  EXPECT_THAT(run("a.reduced.ll --opt O2").output, HasSubstr(R"(printed "wrong"; expected "right")"));
}

TEST_F(Programs, GccCanGiveTheRightAnswer) {
  write_main("sign.c", R"(volatile double x = 0.1; printf("%d %a\n", (char)-1, x * 10 - 1); return 3;)");
  EXPECT_EQ(run_one("sign.c --against gcc --target all").verdict(), "pass");
  const std::string differ = "#ifdef __clang__\n#define WHO 1\n#else\n#define WHO 2\n#endif\n";
  write_main("prints.c", differ + R"(printf("%d\n", WHO);)");
  EXPECT_THAT(run_one("prints.c --against gcc").output, HasSubstr("output: it differs from gcc's build at line 1"));
  write_main("exits.c", differ + "return WHO - 1;");
  EXPECT_THAT(run_one("exits.c --against gcc").output, HasSubstr("status 0; in gcc's build it exited with status 1"));
  write("calls.c", differ + "int f(void) { return WHO; }\nvoid g(int *p) { p[1] = WHO; }\n");
  EXPECT_THAT(run_one("calls.c --against gcc --call 'i32 f()'").output,
              HasSubstr("returned 1; expected 2, as in gcc's build"));
  EXPECT_THAT(run_one("calls.c --against gcc --call 'void g(i32[4])'").output,
              HasSubstr("tensor 1 has 1 at [1]; expected 2"));
}

TEST_F(Programs, SoCanAnotherPlaceInTheMatrix) {
  write_main("sign.c", R"(printf("%d\n", (char)-1);)");
  const CommandResult outcome = run_one("sign.c --against target=x86_64 --target x86_64,i686,aarch64");
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("FAIL sign.c  aarch64"), HasSubstr("2 passed, 1 failed"),
                                    HasSubstr("the others are held against")));
  write("folds.ll",
        "declare i1 @llvm.is.constant.i32(i32)\n@g = internal global i32 1\ndefine i32 @main() {\n  %v = load i32, ptr "
        "@g\n"
        "  %c = call i1 @llvm.is.constant.i32(i32 %v)\n  %r = zext i1 %c to i32\n  ret i32 %r\n}\n");
  EXPECT_EQ(run_one("folds.ll --against opt=O0 --opt opt-O2").verdict(), "fail result");
  EXPECT_EQ(run_one("folds.ll --against llvm=19 --opt opt-O2").verdict(), "pass");
  for (const char* wrong : {"gcc", "opt=O9", "target=nonesuch", "clang"})
    EXPECT_EQ(run_one(std::string("folds.ll --against ") + wrong).code, 2) << wrong;
}

TEST_F(Programs, AReferenceThatFailsOrWaversGivesNoAnswer) {
  write_main("crashes.c", "#ifndef __clang__\nabort();\n#endif");
  write_main("wavers.c", R"(int getpid(void); printf("%d\n", getpid());)");
  for (const auto& [name, why] :
       {std::pair{"crashes.c", "gcc's build failed: SIGABRT"}, {"wavers.c", "disagrees with itself"}}) {
    const CommandResult outcome = run_one(std::string(name) + " --against gcc");
    EXPECT_EQ(outcome.verdict(), "error");
    EXPECT_THAT(outcome.output, HasSubstr(why));
  }
}

}  // namespace
}  // namespace crossgate
