// Where the stack went: the frames at a peak or a crash, on every thread, and the gate on them.
#include <fmt/core.h>

#include "harness/generators/random.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

using testing::AllOf;
using testing::ElementsAre;

const std::string kPrelude = R"(#include <alloca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define APART __attribute__((noinline))
APART void use(void *p) { if (p) *(volatile char *)p = 0; }
)";
const std::string kCall = " --call 'void work(i32 n)'";

class Frames : public Workbench {
 protected:
  void write_c(const std::string& name, const std::string& text) const { write(name, kPrelude + text + "\n"); }

  /// Of each cell's first failure.
  static Strings causes_of(const CommandResult& result) {
    Strings causes;
    for (const CellResult& cell : result.report.cells)
      causes.push_back(cell.target + ": " + (cell.failures.empty() ? "" : join(cell.failures[0].notes, "\n")));
    return causes;
  }

  static auto on_each(std::size_t cells, const testing::Matcher<std::string>& matcher) {
    return AllOf(testing::SizeIs(cells), testing::Each(matcher));
  }
};

struct Plant {
  const char* body;  ///< of `planted`, whose parameter is n
  const char* verdict;
  const char* cause;
};

const std::vector<Plant> kPlants{
    {"for (int i = 0; i < n; ++i) use(alloca(SIZE));", "fail stack-growth",
     "frame of planted grows, by an allocation that repeats"},
    {"for (int i = 0; i < n; ++i) if (i % 500 == 499) use(alloca(SIZE));", "fail stack-growth",
     "frame of planted grows, by an allocation that repeats"},
    {"char row[n * (SIZE / 8)]; row[0] = 0; use(row); OTHER(n);", "fail stack-growth",
     "frame of planted grows, by one allocation"},
    {"char b[SIZE]; use(b); if (n > 0) planted(n - 1); use(b);", "fail stack-growth",
     "recursion: planted calls itself"},
    {"static void (*volatile next)(int) = planted; char b[SIZE]; if (n > 0) next(n - 1); use(b);", "fail stack-growth",
     "recursion: planted calls itself"},
    {"char b[(4 << 20) + SIZE]; b[0] = 0; use(b); OTHER(n); use(b);", "fail stack-depth",
     "largest part is the frame of planted"},
    {"OTHER(n);", "pass", ""},
};

/// Functions that look as guilty as the planted one, and that are called too.
std::string module_with(const Plant& plant, Random& random) {
  const Strings innocent{
      "for (int i = 0; i < (n & 3); ++i) use(alloca(SIZE));", "char b[SIZE]; use(b); if (n > 1) SELF(n / 2); use(b);",
      "char b[SIZE * 20]; b[0] = 0; use(b);", "for (int i = 0; i < n; ++i) { char b[SIZE + (i & 8)]; use(b); }",
      "char b[SIZE]; snprintf(b, sizeof b, \"%d\", n); use(b);"};
  const auto fill = [&](const std::string& body) {
    return replace_all(body, "SIZE", std::to_string(16 * random.between(1, 12)));
  };
  std::string text;
  Strings calls{"planted(n);"};
  for (int i = 0; i < 30; ++i) {
    const std::string name = fmt::format("innocent{}", i);
    text +=
        fmt::format("APART void {}(int n) {{ {} }}\n", name, replace_all(fill(random.pick(innocent)), "SELF", name));
    calls.push_back(name + "(n);");
  }
  random.shuffle(calls);
  const std::string body = replace_all(fill(plant.body), "OTHER", fmt::format("innocent{}", random.between(0, 29)));
  return fmt::format("{}APART void planted(int n) {{ {} }}\nvoid work(int n) {{ {} use(0); }}", text, body,
                     join(calls, " "));
}

TEST_F(Frames, WhatIsPlantedAmongInnocentFunctionsIsNamed) {
  Strings targets = split("x86_64 aarch64 ppc64le i686 arm ppc ppc64 riscv64 s390x", " ");
  for (std::size_t serial = 0; serial < 4 * kPlants.size(); ++serial) {
    Random random(7, serial);
    const Plant& plant = kPlants[serial % kPlants.size()];
    write_c("m.c", module_with(plant, random));
    const CommandResult result =
        run(fmt::format("m.c{} --max-stack 2M --target {} --opt {}", kCall, targets[serial % targets.size()],
                        random.pick(Strings{"O0", "O2", "opt-O2"})));
    SCOPED_TRACE(fmt::format("module {}\n{}", serial, result.output));
    ASSERT_EQ(result.verdict(), plant.verdict);
    for (const Failure& failure : result.report.cells[0].failures)
      EXPECT_THAT(failure.notes.at(0), HasSubstr(plant.cause));
    // Megabytes of stack could hide a slow leak at any count that is tried.
    const CheckResult& growth = result.report.cells[0].checks.at("stack-growth");
    EXPECT_EQ(growth.was_made(), !contains(plant.verdict, "stack-depth")) << growth.why;
  }
}

TEST_F(Frames, TheyAreFoundThroughLibcAndWithNoTablesOrIr) {
  write_c("m.c", R"(APART void say(int i) { char line[200]; snprintf(line, sizeof line, "%d", i); use(line); }
APART void rows(int n) { for (int i = 0; i < n; ++i) { use(alloca(48)); say(i); } }
void work(int n) { rows(n); use(0); })");
  const CommandResult source = run("m.c --target all --opt O2" + kCall);
  EXPECT_THAT(
      causes_of(source),
      on_each(9, testing::ContainsRegex("from m.c:8.*in libc.so.6\n.*  say +m.c:7\n +48,[0-9]+  rows +m.c:8\n")));
  for (const CellResult& cell : source.report.cells) {
    std::int64_t bytes = 0;
    for (const StackFrame& frame : cell.stack->frames) bytes += frame.bytes;
    // The innermost frame need not have been written to its end.
    EXPECT_NEAR(bytes, cell.stack->peak_bytes + 80, 80) << cell.target;
  }
  const std::string compiler =
      " --compiler '{llvm}/clang --target={triple} -O2 -fPIC -fno-asynchronous-unwind-tables -fno-unwind-tables "
      "{input} -o {output} ";
  EXPECT_THAT(causes_of(run("m.c --target all --opt O2" + kCall + compiler + "-c'")),
              on_each(9, AllOf(HasSubstr("frame of rows grows"), HasSubstr("  say\n"), HasSubstr("may be wrong"))));
  EXPECT_THAT(causes_of(run("m.c --opt O2" + kCall + compiler + "-S -emit-llvm'")),
              on_each(3, AllOf(testing::ContainsRegex("say +module.ll:"), Not(HasSubstr("may be wrong")))));
}

TEST_F(Frames, APrivateFunctionIsNamedThoughItHasNoSymbol) {
  write("m.ll",
        replace_all(kLeakyLoop, "define i64", "define private i64") +
            "define void @work(i32 %n) {\n  %w = sext i32 %n to i64\n  call i64 @kernel(i64 %w)\n  ret void\n}\n");
  EXPECT_THAT(causes_of(run("m.ll --target all --opt O0 --link-mode program,shared" + kCall)),
              on_each(18, HasSubstr("the frame of kernel grows, by an allocation that repeats\nlikely cause: m.ll:6")));
}

TEST_F(Frames, ACrashInLibcHasABacktraceWithNamesAsTheyWereWritten) {
  write("m.cpp", R"(#include <cstdlib>
namespace text {
__attribute__((noinline)) int width(const char* s) { return std::atoi(s) + 1; }
}
int main(int count, char**) { return text::width(count > 1 ? "" : reinterpret_cast<char*>(8)) + 1; }
)");
  const CommandResult result = run("m.cpp --target all --opt O0");
  EXPECT_EQ(result.verdict(), "fail crash");
  EXPECT_THAT(
      causes_of(result),
      on_each(9, testing::ContainsRegex("libc.so.6\n  text::width\\(char const\\*\\) +m.cpp:3\n  main +m.cpp:5")));
}

TEST_F(Frames, EveryThreadIsMeasuredAndMayOverflow) {
  write_c("m.c", R"(#include <pthread.h>
APART void dive(long n) { char b[999]; use(b); if (n > 0) dive(n - 1); use(b); }
void *body(void *n) { dive((long)n); return 0; }
int main(void) { pthread_t t; for (long n = 1; n < 100000; n *= 1000) pthread_create(&t, 0, body, (void *)n), pthread_join(t, 0); })");
  const CommandResult overflow = run("m.c --target all --opt O2 --stack-size 512K");
  EXPECT_EQ(overflow.verdict(), "fail stack-overflow");
  EXPECT_THAT(causes_of(overflow), on_each(9, AllOf(HasSubstr("dive calls itself"), HasSubstr("on thread 2"))));
  EXPECT_THAT(run_one("m.c --max-stack 512K").output, AllOf(HasSubstr("stack-depth"), HasSubstr("dive, 1,001 frames")));
  EXPECT_THAT(run_one("m.c --max-stack 512K --link-arg=-static").output,
              HasSubstr("not checked: stack-budget: the stacks of its threads"));
  write("m.cpp",
        "#include <thread>\nextern \"C\" void work(int n) {\n  std::thread([n] { for (int i = 0; i < n; ++i) "
        "*(volatile char*)__builtin_alloca(32) = 0; }).join();\n}\n");
  EXPECT_THAT(run_one("m.cpp --link-mode program,shared" + kCall).statuses(&CellResult::link_mode),
              "program fail, shared fail");
}

TEST_F(Frames, OnlyDepthIsJudgedAtLargerCountsAndWhatIsBoundedPasses) {
  const std::string sort = "static int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }\n";
  write_c("sorts.c", sort + "void work(int n) { qsort(calloc(n, 4), n, 4, order); }");
  write_c("spills.c", "void work(int n) { char *b = n < 4096 ? alloca(8 * n) : malloc(8 * n); *b = 0; use(b); }");
  write_c("refuses.c", "void work(int n) { if (n <= 1000) for (int i = 0; i < n; ++i) use(alloca(16)); }");
  write_c("hides.c",
          "APART void deep(void) { char b[65536]; *b = 0; use(b); }\nvoid work(int n) { if (n > 1000) abort(); deep(); "
          "for (int i = 0; i < n; ++i) use(alloca(16)); }");
  EXPECT_THAT(run("sorts.c --n 200 --opt O2" + kCall).output,
              AllOf(HasSubstr("3 passed"), Not(HasSubstr("stack-growth"))));
  EXPECT_EQ(run_one("spills.c" + kCall).verdict(), "pass");
  EXPECT_EQ(run_one("refuses.c" + kCall).verdict(), "fail stack-growth");
  EXPECT_THAT(
      run_one("hides.c" + kCall).output,
      AllOf(HasSubstr("1 passed"), HasSubstr("not checked: stack-growth: stack growth, since a leak could hide")));
}

TEST_F(Frames, AnAllowedFindingIsReportedAndIsNoFailure) {
  write("leak.ll", kLeakyLoop);
  const std::string command = "leak.ll --call 'i64 kernel(i64 n)' --allow ";
  const CommandResult result = run_one(command + "stack-growth");
  EXPECT_EQ(result.verdict(), "pass");
  EXPECT_THAT(result.output, HasSubstr("allowed: leak.ll: stack-growth: 16 bytes per iteration"));
  EXPECT_THAT(result.report.cells[0].allowed, ElementsAre(testing::Field(&Failure::kind, FailureKind::stack_growth)));
  EXPECT_EQ(run_one(command + "stack-growth --expect 0").verdict(), "fail result");
  EXPECT_EQ(run_one(command + "crash").code, 2);
}

TEST_F(Frames, AnOptionShowsThemForACellThatPasses) {
  write_c("m.c", "APART void big(void) { char b[5000]; *b = 0; use(b); }\nint main(void) { big(); return 0; }");
  EXPECT_TRUE(run_one("m.c").report.cells[0].stack->frames.empty());
  EXPECT_THAT(run_one("m.c --frames").output,
              testing::ContainsRegex("pass m.c.*\n  at the peak.*\n +5,0..  big +m.c:7\n"));
}

TEST_F(Frames, AStackOfSeveralGibibytesIsNotAllTouched) {
  write_c("m.c", "int main(void) { for (int i = 0; i < 3000; ++i) *(volatile char *)alloca(1 << 20) = 0; return 0; }");
  const CommandResult result = run("m.c --stack-size 4G --max-memory 256M --opt O2");
  ASSERT_EQ(result.verdict(), "pass") << result.output;
  for (const CellResult& cell : result.report.cells) EXPECT_NEAR(cell.stack->peak_bytes, 3000.0 * (1 << 20), 100000);
  EXPECT_EQ(run_one("m.c --stack-size 2G --max-memory 256M").verdict(), "fail stack-overflow");
  EXPECT_EQ(run_one("m.c --stack-size 4G --target arm").code, 2);
}

TEST_F(Frames, TheGateHoldsTheModuleToItsOwnFramesAndNamesTheOneThatGrew) {
  const auto gate = [&](int library, int caller, int leaf, const std::string& more = "") {
    write("lib.c", fmt::format("void library(void) {{ volatile char b[{}]; b[0] = 0; }}\n", library));
    EXPECT_EQ(execute("gcc -shared -fPIC -O2 -mno-red-zone lib.c -o libl.so").code, 0);
    write_c("m.c", fmt::format(R"(void library(void);
APART void caller(void) {{ char b[{}]; use(b); library(); use(b); }}
APART void leaf(void) {{ char b[{}]; *b = 0; use(b); }}
int main(void) {{ caller(); leaf(); return 0; }})",
                               caller, leaf));
    return run_one("m.c --link libl.so --baseline b.json" + more);
  };
  ASSERT_EQ(gate(4000, 100, 3000, " --bless").code, 0);
  EXPECT_EQ(gate(40000, 100, 3000).code, 0);
  // The peak moves to a frame that was there all along.
  EXPECT_EQ(gate(10, 100, 3000).code, 0);
  const CommandResult grown = gate(4000, 1000, 3000);
  EXPECT_EQ(grown.code, 1);
  EXPECT_THAT(grown.output, HasSubstr("the frame of caller grew to 10"));
  EXPECT_THAT(gate(4000, 100, 9000).output, HasSubstr("leaf is new at the peak"));
}

TEST_F(Frames, AnUnwindTableMustRestoreTheCallersRegistersButNeedNotBeThere) {
  write("callback.c", "int callback(void) { return 0; }\n");
  const auto with = [&](const std::string& start, const std::string& saves, const std::string& end) {
    write(
        "m.ll",
        fmt::format(
            R"(module asm ".text; .type middle,@function; middle: {} push %rbx; {} xor %ebx, %ebx; call callback@PLT; pop %rbx; ret; {}"
declare i32 @middle()
define i32 @main() uwtable {{
  %r = call i32 @middle()
  ret i32 %r
}}
)",
            start, saves, end));
    return run_one("m.ll --link callback.c");
  };
  const auto verdict_of = [](const CommandResult& result) {
    return result.report.cells.at(0).checks.at("unwind").verdict;
  };
  const std::string start = ".cfi_startproc;";
  const std::string end = ".cfi_endproc";
  EXPECT_EQ(verdict_of(with(start, ".cfi_def_cfa_offset 16; .cfi_offset %rbx, -16;", end)), Verdict::held);
  EXPECT_EQ(verdict_of(with("", "", "")), Verdict::does_not_apply);
  EXPECT_THAT(with(start, ".cfi_def_cfa_offset 16;", end).output, HasSubstr("does not say where rbx is saved"));
  EXPECT_THAT(with(start, ".cfi_def_cfa_offset 16; .cfi_offset %rbx, -8;", end).output,
              HasSubstr("the table of middle gives rbx a wrong value"));
  EXPECT_THAT(with(start, "", end).output, HasSubstr("unwind: the table of middle does not lead back"));
}

TEST_F(Frames, TablesThatAreRightAreNotBlamedForWhatLiesBetweenThem) {
  write("callback.c", "int callback(void *p) { return p != 0; }\n");
  write_c("m.c", R"(#include <signal.h>
#include <ucontext.h>
int callback(void *);
APART int aligned(int n) { _Alignas(256) char b[70000]; return callback(b) + callback(alloca(n)); }
int order(const void *a, const void *b) { return aligned(40) - 2; }
void handler(int signal) { use(callback(0) ? &signal : 0); }
int main(void) {
  char stack[65536];
  ucontext_t inner, outer;
  qsort((int[2]){0}, 2, sizeof(int), order);
  signal(SIGUSR1, handler);
  raise(SIGUSR1);
  getcontext(&inner);
  inner.uc_stack = (stack_t){stack, 0, sizeof stack};
  inner.uc_link = &outer;
  makecontext(&inner, (void (*)(void))handler, 1, 0);
  swapcontext(&outer, &inner);
  return aligned(8) - 2;
})");
  const std::string command = "m.c --link callback.c --cflags=-funwind-tables --opt O2 --target ";
  for (const char* rest : {"all", "aarch64 --cflags=-mbranch-protection=standard"}) {
    for (const CellResult& cell : run(command + rest).report.cells)
      EXPECT_EQ(cell.checks.at("unwind").verdict, Verdict::held) << cell.target;
  }
}

}  // namespace
}  // namespace crossgate
