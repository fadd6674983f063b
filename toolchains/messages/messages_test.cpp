// Each parser is given what its tool really printed.
#include <gmock/gmock.h>

#include "toolchains/messages/emulator.h"
#include "toolchains/messages/front_end.h"
#include "toolchains/messages/gcc.h"
#include "toolchains/messages/linker.h"
#include "toolchains/messages/llvm.h"

namespace crossgate {
namespace {

using testing::ElementsAre;

TEST(Messages, OfGnuLd) {
  const LinkerReport undefined(R"(/usr/bin/ld: module.o: in function `main':
a.c:(.text+0x5): undefined reference to `gone'
/usr/bin/ld: a.c:(.text+0x1c): undefined reference to `__atomic_load_16'
collect2: error: ld returned 1 exit status
)");
  EXPECT_EQ(undefined.headline, "a.c:(.text+0x5): undefined reference to `gone'");
  EXPECT_THAT(undefined.undefined, ElementsAre("__atomic_load_16", "gone"));
  EXPECT_TRUE(undefined.lacks_atomics);
  EXPECT_FALSE(undefined.crashed || undefined.was_killed || undefined.refuses_argument);

  const LinkerReport absent(
      "/usr/bin/ld: cannot find -lnone: No such file or directory\ncollect2: error: ld returned 1 exit status\n");
  EXPECT_EQ(absent.headline, "ld: cannot find -lnone: No such file or directory");
  EXPECT_TRUE(absent.refuses_argument);
  EXPECT_TRUE(LinkerReport("/usr/bin/ld: a.o: relocation R_X86_64_32 against `.bss' can not be used when making a "
                           "shared object; recompile with -fPIC\n")
                  .wants_position_independence);
  EXPECT_TRUE(LinkerReport("collect2: fatal error: ld terminated with signal 11 [Segmentation fault]\n").crashed);
  EXPECT_TRUE(LinkerReport("collect2: fatal error: ld terminated with signal 9 [Killed]\n").was_killed);
}

TEST(Messages, OfLld) {
  const LinkerReport undefined(
      "ld.lld: error: undefined symbol: gone\n>>> referenced by a.c\n>>>               module.o:(main)\n");
  EXPECT_EQ(undefined.headline, "ld.lld: error: undefined symbol: gone");
  EXPECT_THAT(undefined.undefined, ElementsAre("gone"));
  EXPECT_TRUE(LinkerReport("ld.lld: error: unable to find library -lnone\n").refuses_argument);
}

TEST(Messages, OfGcc) {
  EXPECT_THAT(command_given(R"(Thread model: posix
COLLECT_GCC_OPTIONS='-shared' '-nostdlib' '-o' 'OUTPUT'
 /usr/lib/gcc/x86_64-linux-gnu/12/collect2 -m elf_x86_64 "--hash-style=gnu" -shared -o OUTPUT INPUT.o
)",
                            "INPUT.o"),
              ElementsAre("/usr/lib/gcc/x86_64-linux-gnu/12/collect2", "-m", "elf_x86_64", "--hash-style=gnu",
                          "-shared", "-o", "OUTPUT", "INPUT.o"));
  EXPECT_THAT(
      included_headers(". /s/a b.h\n.. /usr/include/stdio.h\nMultiple include guards may be useful for:\n/s/a b.h\n"),
      ElementsAre("/s/a b.h", "/usr/include/stdio.h"));
  EXPECT_TRUE(defines_macro("#define __LONG_DOUBLE_IBM128__ 1\n", "__LONG_DOUBLE_IBM128__"));
  EXPECT_FALSE(defines_macro("#define __LONG_DOUBLE_IBM128__ 1\n", "__LONG_DOUBLE"));
  EXPECT_TRUE(lacks_cxx_compiler(
      "s390x-linux-gnu-gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory\n"));
}

TEST(Messages, OfQemuAndTheLoader) {
  const std::string abort = "qemu: fatal: Lockup: can't escalate 3 to HardFault";
  EXPECT_EQ(emulator_abort_in("printed\n" + abort + "\n"), abort);
  const std::string signal = "qemu: uncaught target signal 6 (Aborted) - core dumped\n";
  EXPECT_EQ(emulator_abort_in("image: a.c:3: main: Assertion `0' failed.\n" + signal), "");
  EXPECT_FALSE(could_not_start_program(signal));
  EXPECT_TRUE(could_not_start_program(
      "qemu-aarch64: Could not open '/lib/ld-linux-aarch64.so.1': No such file or directory\n"));
  EXPECT_TRUE(machine_refused_library("libm.so.6: cannot open shared object file: No such file or directory\n"));
  EXPECT_FALSE(machine_refused_library("image.so: undefined symbol: gone\n"));
}

TEST(Messages, OfFrontEnds) {
  const std::string unknown = "error: unknown target triple 'vax-linux-gnu'";
  EXPECT_EQ(unknown_target_in("note\n" + unknown + "\n", "vax-linux-gnu"), unknown);
  const FrontEndReport report(
      "a.cpp:1:10: fatal error: 'vector' file not found\n    1 | #include <vector>\n1 error generated.\n");
  EXPECT_EQ(report.mistake, "a.cpp:1:10: fatal error: 'vector' file not found");
  EXPECT_TRUE(report.lacks_header && !report.crashed);
  EXPECT_EQ(FrontEndReport("clang: error: unknown argument: '-fnone'\n").mistake, "");
}

TEST(Messages, OfLlvm) {
  const std::string crash = R"(LLVM ERROR: Cannot select: t7: v2f32 = truncate t5
In function: f12
PLEASE submit a bug report and include the crash backtrace.
Stack dump:
0.	Program arguments: llc module.ll
1.	Running pass 'Function Pass Manager' on module 'module.ll'.
2.	Running pass 'X86 DAG->DAG Instruction Selection' on function '@f12'
)";
  EXPECT_EQ(headline(crash), "LLVM ERROR: Cannot select: t7: v2f32 = truncate t5");
  EXPECT_EQ(signature_of("llc stopped: ", headline(crash)), "llc stopped: LLVM ERROR: Cannot select");
  EXPECT_EQ(unselected_node(headline(crash)), "truncate");
  EXPECT_EQ(running_pass(crash), "X86 DAG->DAG Instruction Selection");
  EXPECT_EQ(function_at_hand(crash), "f12");
  EXPECT_EQ(signature_of("opt crashed with SIGSEGV: ", R"(Running pass "gvn<>" on function "f")"),
            R"(Running pass "gvn<>")");
  EXPECT_TRUE(declines_openly("LLVM ERROR: Unsupported calling convention"));
  EXPECT_FALSE(declines_openly("LLVM ERROR: Unsupported library call operation!"));
}

}  // namespace
}  // namespace crossgate
