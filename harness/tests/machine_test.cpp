// The machine's limits and the code's faults are told apart.
#include "harness/tests/workbench.h"
#include "toolchains/target.h"

namespace crossgate {
namespace {

class Machine : public Workbench {
 protected:
  /// A main that exits with the length of a vector, in units of 64 bits.
  void write_measuring(const std::string& target, const std::string& attributes = "") const {
    const std::string assembly = target == "aarch64" ? ".arch_extension sve; rdvl $0, 1" : "csrr $0, 0xc22";
    write("length.ll",
          "define i32 @main() " + attributes + " {\n  %bytes = call i64 asm \"" + assembly +
              "\", \"=r\"()\n  %units = lshr i64 %bytes, 3\n  %r = trunc i64 %units to i32\n  ret i32 %r\n}\n");
  }
};

TEST_F(Machine, TheVectorLengthFollowsTheCode) {
  for (const auto& [target, options, attributes, bits] :
       std::vector<std::tuple<std::string, std::string, std::string, int>>{
           {"riscv64", "--features +v", "", 128},
           {"riscv64", "--features +v,+zvl256b", "", 256},
           {"riscv64", "--cpu sifive-x280", "", 512},
           {"riscv64", "--features +v --llc-arg=-riscv-v-vector-bits-min=512", "", 512},
           {"riscv64", "", R"("target-features"="+v,+zvl1024b,-zvl2048b")", 1024},
           {"riscv64", "--features +v", "vscale_range(4,4)", 256},
           {"aarch64", "", "vscale_range(1,16)", 512},
           {"aarch64", "", "vscale_range(1,1)", 128},
           {"aarch64", "--cpu neoverse-v1", "", 256},
           {"aarch64", "--cpu neoverse-v1", "vscale_range(16,16)", 2048}}) {
    write_measuring(target, attributes);
    const CommandResult outcome =
        run_one("length.ll --target " + target + " " + options + " --expect " + std::to_string(bits / 64));
    EXPECT_EQ(outcome.verdict(), "pass") << options << attributes << "\n" << outcome.output;
  }
}

TEST_F(Machine, AVectorLengthThatCannotBeHadIsAnError) {
  write_measuring("riscv64");
  EXPECT_EQ(run_one("length.ll --target riscv64 --features +v,+zvl65536b").verdict(), "error");
  write_measuring("aarch64", "vscale_range(2,2)");
  write("fixed.toml",
        "name = \"aarch64\"\n[tools]\nrunner = [\"qemu-aarch64\", \"-cpu\", \"max\", \"-L\", "
        "\"/usr/aarch64-linux-gnu\"]\n");
  const CommandResult outcome = run_one("length.ll --target aarch64 --target-file fixed.toml");
  EXPECT_EQ(outcome.verdict(), "error");
  EXPECT_THAT(outcome.output, HasSubstr("at most 256 bits, and the processor that runs aarch64 here has 512"));
}

TEST_F(Machine, AMissingLandingPadIsTheCodesCrash) {
  const auto write_module = [&](const std::string& pad) {
    write("pads.ll", R"(target triple = "aarch64-unknown-linux-gnu"
module asm ".text; .globl reached; .type reached,%function; reached: )" +
                         pad + R"(; add x0, x0, 1; ret; .size reached, . - reached"
declare i64 @reached(i64)
declare i64 @helper(i64)
@pointers = global [2 x ptr] [ptr @reached, ptr @helper]
define i64 @f() "branch-target-enforcement" {
  %both = load volatile [2 x ptr], ptr @pointers
  %first = extractvalue [2 x ptr] %both, 0
  %second = extractvalue [2 x ptr] %both, 1
  %one = call i64 %first(i64 0)
  %two = call i64 %second(i64 %one)
  ret i64 %two
}
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"branch-target-enforcement", i32 1}
)");
  };
  write("helper.c", "long helper(long x) { return x + 1; }\n");
  const std::string arguments = "pads.ll --call 'i64 f()' --expect 2 --link helper.c --opt O2 ";
  write_module("hint 34");
  const CommandResult right = run(arguments + "--link-mode program,shared");
  EXPECT_EQ(right.verdict(), "pass") << right.output;
  EXPECT_EQ(right.report.cells.at(0).checks.at("landing-pads").verdict, Verdict::held);
  write_module("nop");
  const CommandResult wrong = run(arguments + "--link-mode program,shared");
  EXPECT_EQ(wrong.verdict(), "fail crash");
  EXPECT_THAT(wrong.output, HasSubstr("SIGILL in reached: an indirect branch found no BTI landing pad"));
  ASSERT_EQ(crossgate("repro " + arguments + "--out r").code, 0);
  EXPECT_THAT(execute("r/run.sh").output, HasSubstr("SIGILL in reached"));
}

TEST_F(Machine, AFailedAuthenticationIsTheCodesCrash) {
  // Of sixteen wrong keys, one may fit by luck.
  write("forged.c", R"(int main(void) {
  static volatile int data;
  for (long key = 1; key <= 16; ++key) {
    volatile int *pointer = &data;
    __asm__ volatile("pacda %0, %1; autda %0, %2" : "+r"(pointer) : "r"(0L), "r"(key));
    *pointer;
  }
})");
  EXPECT_EQ(run_one("forged.c --target aarch64 --features +pauth").verdict(), "fail crash");
}

TEST_F(Machine, AHostThatForbidsExecutableMemoryIsAnError) {
  write("hardened.c", R"(#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
int mprotect(void *address, size_t size, int protection) {
  return protection & PROT_EXEC ? (errno = EACCES, -1) : syscall(SYS_mprotect, address, size, protection);
})");
  ASSERT_EQ(execute("gcc -shared -fPIC hardened.c -o hardened.so").code, 0);
  write("own.c",
        "#include <sys/mman.h>\nint main(void) { return mprotect(mmap(0, 1, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, "
        "-1, 0), 1, PROT_EXEC); }\n");
  write("wrong.ll", main_returning(1));
  write("hardened.toml",
        "name = \"x86_64\"\n[tools]\nrunner = [\"env\", \"LD_PRELOAD=" + path("hardened.so").string() + "\"]\n");
  for (const char* source : {"closures/capture", "closures/intrinsic_capture", "own.c"}) {
    EXPECT_EQ(run_one(source).verdict(), "pass") << source;
    const CommandResult outcome = run_one(std::string(source) + " --target-file hardened.toml");
    EXPECT_EQ(outcome.verdict(), "error") << source;
    EXPECT_THAT(outcome.output, testing::ContainsRegex("forbids making memory executable|cannot map a stack"));
  }
  EXPECT_EQ(run_one("wrong.ll --target-file hardened.toml").verdict(), "fail result");
}

/// Assembly that changes the register, and no other that its caller keeps.
std::string spoil(const std::string& target, const std::string& name) {
  const std::string number = name.substr(std::min(name.find_first_of("0123456789"), name.size()));
  const std::string sp = target == "i686" ? "(%esp)" : "(%rsp)";
  if (name == "MXCSR") return "push $$0x7f80; ldmxcsr " + sp + (target == "i686" ? "; pop %eax" : "; pop %rax");
  if (contains(name, "x87")) return "push $$0xf7f; fldcw " + sp + (target == "i686" ? "; pop %eax" : "; pop %rax");
  if (target == "x86_64" || target == "i686") return "not %" + name;
  if (target == "aarch64") return name[0] == 'x' ? "mov " + name + ", 0" : "fmov " + name + ", xzr";
  if (target == "arm") return name[0] == 'r' ? "mov " + name + ", #0" : "vmov " + name + ", r0, r0";
  if (target == "riscv64") return name[0] == 's' ? "li " + name + ", 0" : "fmv.d.x " + name + ", zero";
  if (target == "s390x") return name[0] == 'r' ? "aghi %" + name + ", 1" : "lzdr %" + name;
  if (name[0] == 'c') return "crnot 12, 12";
  if (name[0] == 'v') return "vspltisw " + number + ", 1";
  return name[0] == 'r' ? "li " + number + ", 0" : "fneg " + number + ", " + number;
}

TEST_F(Machine, EachCalleeSavedRegisterOfEachTargetIsWatchedUnderItsOwnName) {
  for (const Target& target : load_targets({})) {
    ASSERT_FALSE(target.callee_saved.empty()) << target.name;
    const std::set<std::string> names(target.callee_saved.begin(), target.callee_saved.end());
    for (const auto& name : names) {
      write(target.name + "/" + name + ".ll", "define void @f() nounwind {\n  call void asm sideeffect \"" +
                                                  spoil(target.name, name) + "\", \"\"()\n  ret void\n}\n");
    }
    const CommandResult outcome = run_one(target.name + " --call 'void f()' --target " + target.name);
    ASSERT_EQ(outcome.report.cells.size(), names.size());
    for (const CellResult& cell : outcome.report.cells) {
      ASSERT_EQ(cell.failures.size(), 1U) << cell.name << cell.reason;
      EXPECT_EQ(cell.failures[0].message, fs::path(cell.name).stem().string() + " did not survive the call of f");
    }
  }
}

}  // namespace
}  // namespace crossgate
