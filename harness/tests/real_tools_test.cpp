// What is tested is what the user's own opt and llc make of the file.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using RealTools = Workbench;

TEST_F(RealTools, OptLeavesAnOptnoneFunctionAlone) {
  const std::string leak = replace_all(kLeakyLoop, "store volatile", "store");
  write("free.ll", leak);
  write("optnone.ll", replace_all(leak, "(i64 %n) {", "(i64 %n) noinline optnone {"));
  EXPECT_EQ(run("free.ll --call 'i64 kernel(i64 n)' --opt opt-O2").verdict(), "pass");
  EXPECT_EQ(run("optnone.ll --call 'i64 kernel(i64 n)' --opt opt-O2").verdict(), "fail stack-growth");
}

TEST_F(RealTools, AnObjectIsTheOneThatLlcGivesByHand) {
  write("far.ll",
        "@g = internal global i32 0\ndefine i32 @main() {\n  %r = load volatile i32, ptr @g\n  ret i32 %r\n}\n"
        "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"Code Model\", i32 4}\n");
  for (const std::string& llvm : {linked_llvm().spelling, std::string("19")}) {
    ASSERT_EQ(
        crossgate("emit far.ll --target x86_64 --form obj --llc-arg=-function-sections -o ours.o --llvm " + llvm).code,
        0);
    const std::string llc = find_llvm(llvm).tool("llc");
    ASSERT_EQ(
        execute(llc + " -mtriple=x86_64-unknown-linux-gnu -relocation-model=pic -O2 -function-sections -filetype=obj " +
                path("far.ll").string())
            .code,
        0);
    EXPECT_TRUE(read_file(path("ours.o")) == read_file(path("far.o"))) << llvm;
  }
}

TEST_F(RealTools, ATripleMeansWhatTheFileMeantHoweverItIsSpelled) {
  const Strings triples{"armv7l-linux-gnueabihf",
                        "armv8l-linux-gnueabihf",
                        "armv6kz-linux-gnueabihf",
                        "armv6l-unknown-linux-gnueabihf",
                        "thumbv7neon-unknown-linux-gnueabihf",
                        "arm-linux-gnueabihf",
                        "riscv64gc-unknown-linux-gnu",
                        "aarch64-linux-gnu",
                        "i386-linux-gnu",
                        "powerpc64-linux-gnu"};
  for (const auto& triple : triples) {
    write("suite/" + triple + ".ll",
          "target triple = \"" + triple +
              "\"\ndefine double @f(double %x, i32 %n) {\n"
              "  %real = sitofp i32 %n to double\n  %r = fmul double %x, %real\n  ret double %r\n}\n");
  }
  const CommandResult result = run("suite --call 'f64 f(f64 0.5, i32 n)' --expect n*0.5 --opt O0,opt-O2");
  EXPECT_EQ(result.verdict(), "pass") << result.output;
  EXPECT_EQ(result.report.cells.size(), 2 * triples.size());
  for (const auto& [triple, architecture] :
       {std::pair{"armv6kz", "6, 6\t"}, {"armv7l", "6, 10\t"}, {"armv8l", "6, 14\t"}}) {
    EXPECT_THAT(crossgate(std::string("emit --form asm suite/") + triple + "-linux-gnueabihf.ll").output,
                HasSubstr(std::string(".eabi_attribute\t") + architecture));
  }
}

TEST_F(RealTools, EveryCellHearsOfAFeatureThatLlvmDoesNotKnow) {
  write("suite/a.ll", kQuietMain);
  write("suite/b.ll", kQuietMain);
  EXPECT_EQ(run_one("suite -j 1 --features +typo --opt O0,O2").verdict(), "error");
}

TEST_F(RealTools, ALinkerThatMeetsABusErrorBlamesNoCode) {
  write("main.ll", kQuietMain);
  write_script("tools/ld", "kill -BUS $$");
  const CommandResult result = run_one("main.ll --link-arg=-B" + path("tools").string());
  EXPECT_EQ(result.verdict(), "error");
  EXPECT_THAT(result.output, HasSubstr("the link could not finish"));
}

}  // namespace
}  // namespace crossgate
