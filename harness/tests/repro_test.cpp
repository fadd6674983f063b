#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;

class Repro : public Workbench {
 protected:
  /// Writes the folder, moves it, and runs it there.
  CommandResult reproduce(const std::string& arguments) {
    fs::remove_all(path("moved $here"));
    const CommandResult made = crossgate("repro --out made " + arguments);
    EXPECT_EQ(made.code, 0) << made.output;
    fs::rename(path("made"), path("moved $here"));
    return again();
  }
  [[nodiscard]] std::string report() const { return read_file(path("moved $here/report.md")); }
  [[nodiscard]] CommandResult again(const std::string& variables = "") const {
    return execute("env PATH=/usr/bin:/bin " + variables + " 'moved $here/run.sh'");
  }
};

TEST_F(Repro, GrowthIsShownAsARealOverflowUntilItIsFixed) {
  write("leaky.ll", kLeakyLoop);
  const CommandResult outcome = reproduce("leaky.ll --call 'i64 kernel(i64 n)' --expect n --target aarch64 --opt O2");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("the stack grows"), HasSubstr("stack overflow: SIGSEGV in kernel at n = 529")));
  EXPECT_THAT(report(),
              AllOf(HasSubstr("## Expected"), HasSubstr("16 bytes per iteration"), HasSubstr("qemu-aarch64 version")));
  EXPECT_EQ(again("LLC=no-such-llc").code, 2);
  write("moved $here/module.ll", "define i64 @kernel(i64 %n) {\n  ret i64 %n\n}\n");
  EXPECT_EQ(again().code, 0);
}

TEST_F(Repro, AnotherLlvmCanBeTried) {
  EXPECT_EQ(reproduce("regressions/x86-arg-after-i128.ll --target x86_64 --llvm 19 --opt O2").code, 1);
  EXPECT_EQ(again("LLC=" + linked_llvm().tool("llc")).code, linked_llvm().major > 19 ? 0 : 1);
  write("moved $here/module.ll", "what no LLVM can read\n");
  EXPECT_EQ(again().code, 2);
}

TEST_F(Repro, AnotherLlvmsOptAndLlcCanBeTriedTogether) {
  if (!has_llvm(16)) GTEST_SKIP() << "LLVM 16 is not installed";
  EXPECT_EQ(reproduce("regressions/x86-tailcc-i128-pop.ll --target x86_64 --llvm 19 --opt opt-O2").code, 1);
  EXPECT_EQ(again("LLVM_BIN=" + find_llvm("16").bin.string()).code, 0);
  EXPECT_EQ(reproduce("regressions/s390x-wide-aggregate.ll --target s390x --llvm 16").code, 1);
  EXPECT_EQ(again("LLVM_BIN=" + find_llvm("19").bin.string()).code, 0);
}

TEST_F(Repro, ACrashNamesItsFunction) {
  write("crash.ll",
        "define internal void @inner() {\n  store volatile i32 1, ptr inttoptr (i64 8 to ptr)\n  ret void\n}\n"
        "define i32 @\"odd name\"() {\n  call void @inner()\n  ret i32 0\n}\n");
  for (const std::string target : {"x86_64", "ppc64"}) {
    EXPECT_THAT(reproduce("crash.ll --call 'i32 \"odd name\"()' --opt O0 --target " + target).output,
                HasSubstr("SIGSEGV in inner"));
    EXPECT_THAT(report(), HasSubstr("SIGSEGV in inner"));
  }
}

TEST_F(Repro, AProgramThatChecksItselfHasNoDriver) {
  write("wrong.ll",
        "; CROSSGATE: link helper.c\ndeclare i32 @helper()\n"
        "define i32 @main() {\n  %r = call i32 @helper()\n  ret i32 %r\n}\n");
  write("helper.c", "#include \"answer.h\"\nint helper(void) { return ANSWER; }\n");
  write("answer.h", "#define ANSWER 3\n");
  write("unrelated.txt", "private");
  EXPECT_THAT(reproduce("wrong.ll --target aarch64 --opt O2").output, HasSubstr("status 3; expected status 0"));
  fs::remove_all(path("moved $here/built"));
  Strings files;
  for (const fs::path& file : fs::directory_iterator(path("moved $here"))) files.push_back(file.filename());
  EXPECT_THAT(files, testing::UnorderedElementsAre("module.ll", "linked1.c", "answer.h", "run.sh", "report.md",
                                                   ".crossgate-written"));
  EXPECT_THAT(report(),
              AllOf(HasSubstr("[aarch64]"), HasSubstr("main exits with status 0"), Not(HasSubstr("CROSSGATE"))));
  write("moved $here/answer.h", "#define ANSWER 0\n");
  EXPECT_EQ(again().code, 0);
}

struct Mending {
  const char* name;
  const char* arguments;
  const char* before;  ///< the module, with @@ where `wrong` or `right` goes
  const char* wrong;
  const char* right;
  friend std::ostream& operator<<(std::ostream& out, const Mending& mending) { return out << mending.name; }
};

class ReproAndRun : public Repro, public testing::WithParamInterface<Mending> {};

TEST_P(ReproAndRun, AgreeBeforeAndAfterAFix) {
  const auto& [name, arguments, text, wrong, right] = GetParam();
  const std::string cell = std::string("case.ll --opt O2 ") + arguments;
  write("case.ll", replace_all(text, "@@", right));
  ASSERT_EQ(run(cell).verdict(), "pass");
  write("case.ll", replace_all(text, "@@", wrong));
  EXPECT_EQ(reproduce(cell).code, 1);
  write("moved $here/module.ll", replace_all(text, "@@", right));
  const CommandResult fixed = again();
  EXPECT_EQ(fixed.code, 0) << fixed.output;
}

INSTANTIATE_TEST_SUITE_P(
    Subtle, ReproAndRun,
    testing::Values(
        Mending{"missing_signext", "--target ppc64le --call 'i32 f(i64 n)' --expect=-1 --n 1",
                "define @@ i32 @f(i64 %n) {\n  %wide = mul i64 %n, 8589934591\n  %r = trunc i64 %wide to i32\n  ret "
                "i32 %r\n}\n",
                "", "signext"},
        Mending{"negative_zero", "--target x86_64 --call 'f64 f()' --expect 0.0 --tolerance 0",
                "define double @f() {\n  ret double @@\n}\n", "-0.0", "0.0"},
        Mending{"void_main", "--target aarch64",
                "declare i32 @abs(i32)\ndeclare void @exit(i32)\ndefine void @main() {\n  @@\n  ret void\n}\n",
                "call void @exit(i32 9)", "%r = call i32 @abs(i32 139) nobuiltin"},
        Mending{"counted_call", "--target x86_64 --max-calls getpid=1",
                "declare i32 @getpid()\ndefine i32 @main() {\n  call i32 @getpid()\n  @@\n  ret i32 0\n}\n",
                "call i32 @getpid()", ""},
        Mending{"missing_symbol", "--target x86_64 --stub-missing --link-mode shared",
                "declare void @absent()\n@kept = global ptr @absent\ndefine i32 @main() {\n  @@\n  ret i32 0\n}\n",
                "call void @absent()", ""},
        Mending{
            "tensor_overrun", "--target ppc64 --call 'void f(i8[5])'",
            "define void @f(ptr %p) {\n  %q = getelementptr i8, ptr %p, i64 @@\n  store i8 1, ptr %q\n  ret void\n}\n",
            "5", "4"},
        Mending{"expected_signal", "--target x86_64 --signal ABRT",
                "declare void @abort()\ndefine i32 @main() {\n  @@\n  ret i32 0\n}\n", "", "call void @abort()"}),
    [](const auto& info) { return info.param.name; });

TEST_F(Repro, GccsAnswerDataFilesAndAToleranceComeAlong) {
  write("numbers.txt", "2.5\n");
  write("scale.c", R"(#include <stdio.h>
int main(void) {
  double x = 0;
  if (fscanf(fopen("numbers.txt", "r"), "%lf", &x) != 1) return 1;
#ifdef __clang__
  x += 8;
#endif
  printf("x = %f\n", x);
  return 4;
}
)");
  EXPECT_THAT(reproduce("scale.c --against gcc --tolerance 0.01 --target aarch64 --opt O2").output,
              AllOf(HasSubstr("< x = 2.5"), HasSubstr("> x = 10.5"), Not(HasSubstr("expected status"))));
  EXPECT_THAT(report(), HasSubstr("```text\nx = 2.500000\n```"));
  write("moved $here/data/numbers.txt", "-5.49\n");
  EXPECT_EQ(again().code, 0);
  write("moved $here/data/numbers.txt", "-5.4\n");
  EXPECT_EQ(again().code, 1);
}

TEST_F(Repro, AnotherThreadsGrowthIsShown) {
  write("leaky.ll", kLeakyLoop);
  write("starter.c", R"(#include <pthread.h>
long kernel(long n);
static void *work(void *n) { return (void *)kernel((long)n); }
long start(long n) {
  pthread_t thread;
  pthread_create(&thread, 0, work, (void *)n);
  return pthread_join(thread, 0);
}
)");
  EXPECT_THAT(reproduce("leaky.ll --link starter.c --call 'i64 start(i64 n)' --target x86_64 --opt O2").output,
              HasSubstr("the stack grows"));
  write("moved $here/module.ll", "define i64 @kernel(i64 %n) {\n  ret i64 %n\n}\n");
  EXPECT_EQ(again().code, 0);
}

TEST_F(Repro, AReducedReportStandsAlone) {
  if (!has_llvm(22)) GTEST_SKIP() << "LLVM 22 is not installed";
  EXPECT_EQ(
      reproduce("regressions/vectorize-wrapping-index.ll --reduce --time 5 --target x86_64 --opt opt-O2 --llvm 22")
          .code,
      1);
  EXPECT_THAT(report(), AllOf(testing::StartsWith("# [x86_64] loop-vectorize: wrong result in `mask`"),
                              HasSubstr("a regression between 19 and 22"), HasSubstr("define void @mask("),
                              HasSubstr("-passes=loop-vectorize module.ll"), HasSubstr("main exited with status 1"),
                              HasSubstr("| aarch64 | 22."), HasSubstr("## Assembly")));
  for (const char* word : {"rossgate", "CROSSGATE", "opt-O2", "cell"}) EXPECT_THAT(report(), Not(HasSubstr(word)));
  EXPECT_EQ(again("LLVM_BIN=" + find_llvm("19").bin.string()).code, 0);
}

TEST_F(Repro, ACompilerCrashAndALinkErrorNeedNoRun) {
  write("trampoline.ll", R"(declare void @llvm.init.trampoline(ptr, ptr, ptr)
define void @body(ptr nest %chain) {
  ret void
}
@code = global [64 x i8] zeroinitializer
define i32 @main() {
  call void @llvm.init.trampoline(ptr @code, ptr @body, ptr null)
  ret i32 0
}
)");
  EXPECT_EQ(reproduce("trampoline.ll --target riscv64 --llvm 19 --opt O0").code, 1);
  EXPECT_THAT(report(), testing::StartsWith("# [riscv64] RISC-V DAG->DAG Pattern Instruction Selection: compiler"));
  EXPECT_THAT(reproduce("trampoline.ll --target aarch64 --llvm 19 --opt O0").output, HasSubstr("__trampoline_setup"));
}

TEST_F(Repro, AnObjectAndItsLibraryComeAlong) {
  write("three.c", "int three(void) { return 3; }\n");
  write("user.c", "int three(void);\nint main(void) { return three(); }\n");
  ASSERT_EQ(execute("gcc -shared -fPIC three.c -o libthree.so").code, 0);
  ASSERT_EQ(execute("gcc -c user.c").code, 0);
  reproduce("user.o --link libthree.so");
  fs::remove(path("libthree.so"));
  EXPECT_THAT(again().output, HasSubstr("status 3; expected status 0"));
}

TEST_F(Repro, MissingVectorsAreShown) {
  const auto adding = [](const std::string& type) {
    return replace_all(
        "@x = global T zeroinitializer\ndefine i32 @main() {\n  %x = load volatile T, ptr @x\n"
        "  %y = fadd T %x, %x\n  store volatile T %y, ptr @x\n  ret i32 0\n}\n",
        "T", type);
  };
  write("scalar.ll", adding("float"));
  EXPECT_THAT(reproduce("scalar.ll --vectors --target aarch64 --opt O2").output, HasSubstr("no vector arithmetic"));
  write("moved $here/module.ll", adding("<4 x float>"));
  EXPECT_EQ(again().code, 0);
}

TEST_F(Repro, QemuWaitsForADebugger) {
  write("leaky.ll", kLeakyLoop);
  reproduce("leaky.ll --call 'i64 kernel(i64 n)' --target aarch64 --opt O2");
  write_script("debugger", "echo \"$@\"; [ -S built/gdb.socket ] && echo listening; exit 1");
  EXPECT_THAT(execute("env GDB=" + path("debugger").string() + " 'moved $here/run.sh' gdb").output,
              AllOf(HasSubstr("target remote built/gdb.socket built/program"), HasSubstr("listening")));
}

TEST_F(Repro, AFolderOfOtherFilesIsLeftAlone) {
  write("mine/run.sh", "precious");
  EXPECT_EQ(crossgate("repro packed/loop_call --fault no-handle-cache --out mine").code, 2);
  EXPECT_EQ(read_file(path("mine/run.sh")), "precious");
}

struct Mistake {
  const char* kernel;
  const char* fault;
  friend std::ostream& operator<<(std::ostream& out, const Mistake& mistake) { return out << mistake.kernel; }
};

class ReproOfFault : public Repro, public testing::WithParamInterface<Mistake> {};

TEST_P(ReproOfFault, ExitsOneWithItAndZeroWithout) {
  const std::string cell = std::string(GetParam().kernel) + " --target x86_64 --opt O2";
  EXPECT_EQ(reproduce(cell + " --fault " + GetParam().fault).code, 1);
  ASSERT_EQ(crossgate("emit -o 'moved $here/module.ll' " + cell).code, 0);
  const CommandResult fixed = again();
  EXPECT_EQ(fixed.code, 0) << fixed.output;
}

INSTANTIATE_TEST_SUITE_P(Kinds, ReproOfFault,
                         testing::Values(Mistake{"packed/loop_call", "alloca-in-loop"},
                                         Mistake{"packed/lookup_fails_once", "cached-failure"},
                                         Mistake{"packed/race_on_first_call", "shared-arguments"},
                                         Mistake{"packed/loop_call", "unordered-cache-load"},
                                         Mistake{"packed/loop_call", "wrong-unwind-table"},
                                         Mistake{"packed/loop_call", "clobbered-register"},
                                         Mistake{"stack/workspace_on_error", "leak-on-error"},
                                         Mistake{"stack/large_buffer", "large-buffer-on-stack"},
                                         Mistake{"closures/outlives_maker", "shared-environment"},
                                         Mistake{"closures/intrinsic_capture", "short-trampoline"},
                                         Mistake{"closures/capture", "executable-stack"},
                                         Mistake{"fusion/odd_shapes", "dropped-tail"}),
                         [](const auto& info) { return replace_all(info.param.fault, "-", "_"); });

}  // namespace
}  // namespace crossgate
