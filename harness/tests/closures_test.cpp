#include "harness/tests/workbench.h"
#include "reports/json.h"

namespace crossgate {
namespace {

class Closures : public Workbench {
 protected:
  /// What s.json says of the intrinsic. The pool must work in every row.
  [[nodiscard]] Strings intrinsic_rows() const {
    Strings rows;
    for (const Support& row : read_json(read_file(path("s.json")), "").support) {
      EXPECT_EQ(row.message.empty(), row.works());
      if (row.strategy == "pool") {
        EXPECT_TRUE(row.works() && row.executable_stack == false) << row.target;
      } else {
        rows.push_back(row.stage + " " + std::to_string(row.bytes.value_or(0)) + " " + row.nest_register);
      }
    }
    return rows;
  }
};

TEST_F(Closures, ThePoolWorksWithOldLlvmsOnEveryTarget) {
  std::string versions = "19";
  for (const int major : {15, 16, 17, 18}) {
    if (has_llvm(major)) versions += "," + std::to_string(major);
  }
  const CommandResult outcome =
      run("closures/outlives_maker closures/spilled_floats --target all --opt O0,opt-O2 --llvm " + versions);
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
}

TEST_F(Closures, BothStrategiesWorkWithLargePages) {
  const Strings banner = split(execute("qemu-aarch64 --version").output, " .");
  if (std::stoi(banner.at(2)) >= 9) GTEST_SKIP() << "QEMU 9 and later cannot change the size of a page";
  write("pages.c", "#include <unistd.h>\nint main(void) { return getpagesize() != 65536; }\n");
  environment = {"QEMU_PAGESIZE=65536"};
  const CommandResult outcome =
      run("pages.c closures/many_live closures/threads_create --target aarch64,ppc64le,ppc64 --opt O2");
  EXPECT_EQ(outcome.verdict(), "pass") << outcome.output;
  EXPECT_EQ(run_one("closures/intrinsic_reuse --target ppc64le").verdict(), "pass");
}

TEST_F(Closures, StructsAreRefusedWhereTheirConventionIsNotKnown) {
  write("s.kern", "struct S { a: i8 }\nkernel k() { let f = closure(s: S) { }; }\n");
  write("unknown.toml", "name = \"s390x\"\n[abi]\nstructs = \"\"\n");
  const CommandResult outcome = run_one("s.kern --target s390x --target-file unknown.toml");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.output, HasSubstr("does not know how s390x passes structs"));
}

TEST_F(Closures, SupportNamesTheStageThatFails) {
  ASSERT_EQ(crossgate("support --target x86_64,aarch64,s390x --json s.json --llvm 19").code, 0);
  EXPECT_THAT(intrinsic_rows(), testing::ElementsAre("works 23 r10", "link 0 x18", "compile 0 none"));
}

TEST_F(Closures, SupportAnswersForEachLlvm) {
  if (!has_llvm(15)) GTEST_SKIP() << "LLVM 15 is not installed";
  ASSERT_EQ(crossgate("support --target x86_64,aarch64,s390x --json s.json --llvm 15,19").code, 0);
  EXPECT_THAT(intrinsic_rows(), testing::ElementsAre("works 23 r10", "works 23 r10", "compile 0 x18", "link 0 x18",
                                                     "compile 0 none", "compile 0 none"));
}

TEST_F(Closures, SupportIsFoundByRunningNotByVersion) {
  // An LLVM 19 that is patched to pass the wrong environment.
  write_script(
      "patched/llc",
      R"sh(for word; do case "$word" in *trampoline.ll) sed -i 's/ptr @body, ptr %environment/ptr @body, ptr null/' "$word";; esac; done
exec llc-19 "$@")sh");
  EXPECT_THAT(crossgate("support --target x86_64 --llvm patched").output, HasSubstr("run fails"));
  EXPECT_THAT(run_one("closures/capture --closures intrinsic --llvm patched").output, HasSubstr("the run step fails"));
}

}  // namespace
}  // namespace crossgate
