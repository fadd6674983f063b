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
  EXPECT_THAT(read_file(path("moved $here/report.md")),
              AllOf(HasSubstr("## Expected"), HasSubstr("16 bytes per iteration"), HasSubstr("qemu-aarch64 version")));
  EXPECT_EQ(again("LLC=no-such-llc").code, 2);
  write("moved $here/module.ll", "define i64 @kernel(i64 %n) {\n  ret i64 %n\n}\n");
  EXPECT_EQ(again().code, 0);
}

TEST_F(Repro, AnotherLlvmCanBeTried) {
  EXPECT_EQ(reproduce("regressions/x86-arg-after-i128.ll --target x86_64 --llvm 19 --opt O2").code, 1);
  EXPECT_EQ(again("LLC=" + linked_llvm().tool("llc")).code, linked_llvm().major > 19 ? 0 : 1);
}

TEST_F(Repro, ACrashNamesItsFunction) {
  write("crash.ll",
        "define internal void @inner() {\n  store volatile i32 1, ptr inttoptr (i64 8 to ptr)\n  ret void\n}\n"
        "define i32 @\"odd name\"() {\n  call void @inner()\n  ret i32 0\n}\n");
  for (const std::string target : {"x86_64", "ppc64"}) {
    EXPECT_THAT(reproduce("crash.ll --call 'i32 \"odd name\"()' --opt O0 --target " + target).output,
                HasSubstr("SIGSEGV in inner"));
    EXPECT_THAT(read_file(path("moved $here/report.md")), HasSubstr("SIGSEGV in inner"));
  }
}

TEST_F(Repro, AWriteToTheCallersFrameIsShownThoughItDoesNoHarm) {
  // The trap makes it a crash. Once that is gone, only the stray store is left.
  const auto with = [](const std::string& more) {
    return "define void @f() {\n  call void asm sideeffect \"movb $$0, 64(%rsp);" + more +
           "\", \"\"()\n  ret void\n}\n";
  };
  write("stray.ll", with("ud2"));
  EXPECT_EQ(reproduce("stray.ll --call 'void f()' --target x86_64 --opt O0").code, 1);
  write("moved $here/module.ll", with(""));
  EXPECT_THAT(again().output, HasSubstr("FAULT: 1 bytes of the caller's frame were overwritten"));
  write("moved $here/module.ll", "define void @f() {\n  ret void\n}\n");
  EXPECT_EQ(again().code, 0);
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
  EXPECT_THAT(reproduce("trampoline.ll --target aarch64 --llvm 19 --opt O0").output, HasSubstr("__trampoline_setup"));
}

TEST_F(Repro, QemuWaitsForADebugger) {
  write("leaky.ll", kLeakyLoop);
  reproduce("leaky.ll --call 'i64 kernel(i64 n)' --target aarch64 --opt O2");
  write_script("debugger", "echo \"$@\"; [ -S built/gdb.socket ] && echo listening; exit 1");
  EXPECT_THAT(execute("env GDB=" + path("debugger").string() + " 'moved $here/run.sh' gdb").output,
              AllOf(HasSubstr("target remote built/gdb.socket built/program"), HasSubstr("listening")));
}

TEST_F(Repro, AFolderOfOtherFilesIsLeftAlone) {
  write("mine/driver.c", "precious");
  EXPECT_EQ(crossgate("repro packed/loop_call --fault no-handle-cache --out mine").code, 2);
  EXPECT_EQ(read_file(path("mine/driver.c")), "precious");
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
                                         Mistake{"stack/workspace_on_error", "leak-on-error"},
                                         Mistake{"stack/large_buffer", "large-buffer-on-stack"},
                                         Mistake{"closures/outlives_maker", "shared-environment"},
                                         Mistake{"closures/intrinsic_capture", "short-trampoline"},
                                         Mistake{"closures/capture", "executable-stack"},
                                         Mistake{"fusion/odd_shapes", "dropped-tail"}),
                         [](const auto& info) { return replace_all(info.param.fault, "-", "_"); });

}  // namespace
}  // namespace crossgate
