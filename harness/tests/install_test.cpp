// The main job, away from the checkout.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Install : public Workbench {
 protected:
  static std::string build_directory() { return fs::canonical(data_directory() / "../.."); }
  static std::string source_directory() { return fs::canonical(data_directory() / "cases").parent_path(); }

  void step(const std::string& line) const {
    const CommandResult outcome = execute(line);
    ASSERT_EQ(outcome.code, 0) << line << "\n" << outcome.output;
  }

  /// A project with one good case, one leaky one, and two of the bundled suite's.
  void check_consumer(const std::string& how_to_find, const std::string& options) {
    write("user/CMakeLists.txt", "cmake_minimum_required(VERSION 3.25)\nproject(user NONE)\n" + how_to_find +
                                     "\nenable_testing()\ncrossgate_add_suite(mine PATHS \"my cases\" OPT O2)\n"
                                     "crossgate_add_suite(bundled PATHS packed/loop_call closures/qsort)\n");
    write("user/my cases/good.ll", kQuietMain);
    write("user/my cases/leaky.ll", std::string("; CROSSGATE: call i64 kernel(i64 n)\n") + kLeakyLoop);
    step("cmake -S user -B out -G Ninja " + options);
    step("cmake --build out --parallel 2");
    const CommandResult outcome = execute("ctest --test-dir out --output-on-failure");
    EXPECT_THAT(outcome.output,
                testing::AllOf(HasSubstr("1 tests failed out of 4"), HasSubstr("mine/my cases/leaky.ll (Failed)"),
                               HasSubstr("16 bytes per iteration")));
  }
};

TEST_F(Install, TheUnpackedDebRunsWhereverItIsMoved) {
  step("cpack -B packages --config " + shell_quote(build_directory() + "/CPackConfig.cmake"));
  for (const auto& entry : fs::directory_iterator(path("packages"))) {
    if (entry.path().extension() == ".deb") step("dpkg-deb -x " + shell_quote(entry.path().string()) + " unpacked");
  }
  fs::rename(path("unpacked/usr"), path("moved here"));
  for (const auto& entry : fs::recursive_directory_iterator(path("moved here"))) {
    EXPECT_FALSE(entry.is_symlink()) << entry;
    EXPECT_FALSE(entry.is_regular_file() && contains(read_file(entry), source_directory() + "/"))
        << entry << " names the source tree";
  }
  environment = {"CROSSGATE_CACHE=" + path("cache").string()};
  EXPECT_THAT(execute("'moved here/bin/crossgate' run packed/loop_call closures/qsort").output,
              HasSubstr("18 passed, 0 failed"));
  EXPECT_EQ(execute("'moved here/bin/crossgate' run packed/loop_call --fault no-handle-cache").code, 1);
  EXPECT_EQ(execute("'moved here/bin/crossgate' run jit/small/far_calls.c --target x86_64").code, 0);
  check_consumer("find_package(crossgate REQUIRED)", shell_quote("-DCMAKE_PREFIX_PATH=" + path("moved here").string()));
}

TEST_F(Install, ASuiteTakesAnyOptionsAndGeneratorAndCanBeBlessed) {
  step("cmake --install " + shell_quote(build_directory()) + " --prefix prefix");
  write("user/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(user NONE)
find_package(crossgate REQUIRED)
enable_testing()
crossgate_add_suite(own PATHS own TARGETS x86_64 OPT O2 ARGS -j 1 --compiler "cp {input} {output}")
crossgate_add_suite(gated PATHS gated TARGETS x86_64 OPT O2 BASELINE baseline.json)
)");
  write("user/own/only.mine", kQuietMain);
  write("user/gated/wrong.ll", main_returning(1));
  step("cmake -S user -B out -G 'Ninja Multi-Config' " + shell_quote("-DCMAKE_PREFIX_PATH=" + path("prefix").string()));
  EXPECT_THAT(execute("ctest --test-dir out").output,
              testing::AllOf(HasSubstr("own/own/only.mine"), HasSubstr("1 tests failed out of 2")));
  step("cmake --build out --target gated-bless");
  step("ctest --test-dir out");
  step("ctest --test-dir out -C release");
}

TEST_F(Install, AnotherProjectFetchesThisOneByGit) {
  // A repository of the working tree, which need not be committed, or be a repository itself.
  fs::create_directories(path("origin"));
  for (const char* part : {"CMakeLists.txt", "backends", "cases", "ci", "harness", "reports", "toolchains"}) {
    fs::copy(fs::path(source_directory()) / part, path("origin") / part, fs::copy_options::recursive);
  }
  step("git init -q -b main origin");
  step("git -C origin add .");
  step("git -C origin -c user.name=test -c user.email=test@example.invalid commit -q -m snapshot");
  // Compiling it all again would take a fifth of CI's time. One file of each library shows that its flags are right
  // here too, and the other objects are this build's, unless those need a sanitizer.
  write_script("launcher", "build=" + shell_quote(build_directory()) + R"(
for word; do [ "$previous" != -o ] || object=$word; previous=$word; done
built=$build/${object#_deps/crossgate-build/}
if [ "${object%.cpp.o}" = "$object" ] || [ ! -f "$built" ] || grep -q fsanitize "$build/CMakeCache.txt" ||
  mkdir "${object%%.dir/*}.dir/compiled" 2>/dev/null; then exec "$@"; fi
cp "$built" "$object")");
  check_consumer("include(FetchContent)\nFetchContent_Declare(crossgate GIT_REPOSITORY \"file://" +
                     path("origin").string() + "\" GIT_TAG main)\nFetchContent_MakeAvailable(crossgate)",
                 shell_quote("-DCMAKE_CXX_COMPILER_LAUNCHER=" + path("launcher").string()));
}

}  // namespace
}  // namespace crossgate
