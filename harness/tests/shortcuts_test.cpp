// No shortcut changes an object, a verdict or a figure, whatever ran before it.
#include <fmt/core.h>

#include "harness/cell/scheduler.h"
#include "harness/cell/trace.h"
#include "harness/generators/frames/frames.h"
#include "harness/generators/generators.h"
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

/// Each defines `work`, and is named for what it holds.
const std::map<std::string, std::string> kSources{
    {"switch", R"(static volatile int sink;
static void pick(int x) {
  switch (x) { case 0: sink = 3; break; case 1: sink += 9; break; case 2: sink ^= 5; break; case 3: sink *= 7; break;
    case 4: sink -= 2; break; case 5: sink |= 64; break; case 6: sink /= 3; break; case 7: sink <<= 1; break; }
}
int work(int n) { for (int i = 0; i < n; ++i) pick(i % 9); return n; })"},
    {"tls",
     "_Thread_local int total = 5;\nstatic _Thread_local char mark;\n"
     "int work(int n) { for (int i = 0; i < n; ++i) ++*(volatile int *)&total; return total - 5 + mark++; }"},
    {"leak", "int work(int n) { for (int i = 0; i < n; ++i) *(volatile int *)__builtin_alloca(24) = i; return n; }"},
    {"copy",
     "struct big { long long word[300]; } from, to;\n"
     "int work(int n) { volatile long long wide = n; struct big local = from; local.word[n % 300] = wide / 7; to = "
     "local; return n; }"},
    {"constructor",
     "static int ready;\n__attribute__((constructor)) static void set(int argc) { ready = argc > 0; }\n"
     "int work(int n) { return n * ready; }"},
    {"libc",
     "#include <stdio.h>\n#include <stdlib.h>\nint work(int n) { char text[32]; snprintf(text, sizeof text, \"%d\", "
     "n); return atoi(text); }"},
    {"heap", R"(#include <stdio.h>
#include <stdlib.h>
int work(int n) { char *volatile block = malloc(n); free(block); printf("%d %g\n", rand(), __builtin_pow(n, 0.3)); return n; })"},
    {"wrong", "int work(int n) { volatile double half = n / 2.0; return half; }"},
};

class Shortcuts : public Workbench {
 protected:
  /// The same case, as it is and with `plain`.
  struct Pair {
    Case usual;
    Case plain;
    Place place;
    std::optional<Trace> seen;
  };

  void add(const std::string& name, const std::string& text, const Place& place, std::vector<Directive> options = {}) {
    const Case usual = session.case_from_text(name, text, options);
    options.push_back({"plain"});
    pairs.push_back({usual, session.case_from_text(name, text, options), place});
  }

  Place any_place() { return random.pick(places); }

  void add_clang_output(const std::string& name, const Strings& flags, const Place& place) {
    const fs::path source = session.toolbox.store(name + ".c", kSources.at(name));
    Strings argv{
        find_clang(*place.llvm), "--target=" + place.target->triple, "-w", "-S", "-emit-llvm", source, "-o", "-"};
    append(argv, flags);
    add(name + ".ll", run_tool(argv), place, kCall);
  }

  static std::string summary_of(const Trace& trace) {
    std::string text;
    for (const Failure& failure : trace.result.failures)
      text += fmt::format("{}: {}\n", name_of(failure.kind), failure.message);
    for (const DepthSample& sample : trace.result.stack.value_or(StackUse()).samples)
      text += fmt::format("{} at {}\n", sample.bytes, sample.n);
    return text;
  }

  void expect_same(const Pair& pair) {
    const Trace& usual = pair.seen.value();
    const Trace plain = trace_cell({pair.plain, pair.place}, session);
    SCOPED_TRACE(usual.result.rerun + "\n" + summary_of(usual) + "against\n" + summary_of(plain));
    EXPECT_FALSE(plain.took_shortcut);
    CellResult result = plain.result;
    result.rerun = usual.result.rerun;
    // A compiler's crash prints the addresses of its stack.
    if (!usual.objects) result.output = usual.result.output;
    EXPECT_TRUE(result == usual.result);
    ASSERT_EQ(plain.objects.has_value(), usual.objects.has_value());
    if (!usual.objects) return;
    EXPECT_EQ(contents_of(plain), contents_of(usual));
  }

  /// Debug information names the directory that clang ran in, which is the cell's own.
  static std::string contents_of(const Trace& trace) {
    const std::string own = trace.setup->directory.path();
    return fingerprint(replace_all(read_file(trace.objects->module().path), own, std::string(own.size(), '.')));
  }

  const std::vector<Directive> kCall{{"call", "i32 work(i32 n)"}, {"expect", "n"}};
  Session session{{}};
  const std::vector<Place> places = session.catalogue.places(
      {{{"all"}, {linked_llvm().spelling}, {"O0", "O1", "O2", "opt-O2", "opt-O3"}, {"program", "shared"}}});
  Random random{2, 0};
  std::vector<Pair> pairs;
};

TEST_F(Shortcuts, GiveWhatThePlainWayGivesOnVariedInputsInAnyOrder) {
  const Llvm* outside = session.catalogue.llvms({"19"})[0];
  for (int serial = 0; serial < 24; ++serial) {
    const auto add_anywhere = [&](const std::string& name, const std::string& text) {
      Place place = any_place();
      if (serial % 3 == 0) place.llvm = outside;
      add(name, text, place);
    };
    for (const char* generator : {"kernels", "closures"}) {
      const Generated made = generate(generator_named(generator), 11, serial);
      add_anywhere(made.stem + ".kern", made.samples[0]->text());
    }
    // A miscompiled call may do anything, so those that LLVM is known to get wrong are left out.
    add_anywhere(fmt::format("frames-{}.ll", serial),
                 generate_frames(random).with_only({"float", "narrow", "dynamic-alloca", "looped-alloca"}).text());
  }
  // Little else in these is as deep as the runtime's own functions.
  for (const std::string name : {"closures/capture.kern", "closures/qsort.kern", "stack/workspace_in_loop.kern"}) {
    for (const Target* target : session.catalogue.targets({}))
      add(fs::path(name).filename(), read_file(data_directory() / "cases" / name),
          {target, places[0].llvm, {.level = 2}});
  }
  for (const auto& [name, text] : kSources) {
    add(name + ".c", text, any_place(), kCall);
    for (const Strings& flags : {Strings{"-O0", "-fPIC"},
                                 {"-O2", "-fPIC"},
                                 {"-O0", "-g", "-fPIE"},
                                 {"-O2", "-g", "-fPIC", "-ffunction-sections"}})
      add_clang_output(name, flags, any_place());
    for (const auto& [target, model] :
         {std::pair{"x86_64", "medium"}, {"x86_64", "large"}, {"ppc64le", "small"}, {"ppc64", "large"}}) {
      Place place = any_place();
      place.target = find_target(session.targets, target);
      add_clang_output(name, {"-O2", "-fPIC", std::string("-mcmodel=") + model}, place);
    }
  }
  random.shuffle(pairs);

  // On one thread, so that each tool and each guest meets every kind of input after every other.
  for (Pair& pair : pairs) pair.seen = trace_cell({pair.usual, pair.place}, session);
  for (const Pair& pair : pairs) expect_same(pair);

  const auto count = [&](auto holds) {
    return std::ranges::count_if(pairs, [&](const Pair& pair) { return holds(*pair.seen); });
  };
  EXPECT_GE(count([](const Trace& trace) { return trace.took_shortcut; }), 60);
  EXPECT_GE(count([](const Trace& trace) { return !trace.took_shortcut && trace.result.status == Status::pass; }), 20);
  EXPECT_GE(count([](const Trace& trace) { return trace.result.kinds().contains(FailureKind::stack_growth); }), 9);
  EXPECT_EQ(count([](const Trace& trace) { return trace.took_shortcut && !trace.result.failures.empty(); }), 0);
}

TEST_F(Shortcuts, LeaveLibcAsANewProcessFindsIt) {
  const std::string text = R"(#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) {
  volatile double x = 0.3;
  char *first = malloc(24), *second = malloc(24), words[] = "a b";
  printf("%d %d %d %Lg %g %s\n", errno, rand(), (int)(second - first), (long double)x, exp(x), strtok(words, " "));
  fputs("apart\n", stderr);
  errno = 5;
  exit(0);
})";
  for (const Target& target : session.targets) {
    for (const int level : {0, 2}) add("main.c", text, {&target, places[0].llvm, {.level = level}});
  }
  for (Pair& pair : pairs) {
    pair.seen = trace_cell({pair.usual, pair.place}, session);
    EXPECT_EQ(pair.seen->took_shortcut, pair.place.target->name != "ppc") << pair.place.target->name;
    EXPECT_THAT(pair.seen->observations.value().main.process.standard_output, testing::EndsWith(" 0.3 1.34986 a\n"));
    expect_same(pair);
  }
}

TEST_F(Shortcuts, AreTakenOnEveryTargetButOnlyForWhatIsListed) {
  const auto is_taken = [&](const std::string& text, const Target& target) {
    const Case source = session.case_from_text("work.c", text, kCall);
    const Trace trace = trace_cell({source, {&target, places[0].llvm, {.level = 2}}}, session);
    EXPECT_EQ(trace.result.status, Status::pass) << target.name << "\n" << text;
    return trace.took_shortcut;
  };
  const Case kernel = session.case_from_text("k.kern", "packed p;\nkernel k(n: i64) { p(n); }\n");
  for (const Target& target : session.targets) {
    EXPECT_TRUE(trace_cell({kernel, {&target, places[0].llvm}}, session).took_shortcut) << target.name;
    // On ppc the linker warns of clang's kind of PLT, and any warning rules the shortcut out.
    EXPECT_EQ(is_taken(kSources.at("copy"), target), target.name != "ppc") << target.name;
  }
  EXPECT_TRUE(is_taken("int daemon(int n) { return n; }\nint work(int n) { return daemon(n); }", session.targets[0]));
  for (const std::string& text :
       {kSources.at("tls"), kSources.at("constructor"),
        std::string("char *getenv(const char *);\nint work(int n) { return getenv(\"UNSET\") ? 0 : n; }"),
        std::string("void free(void *block) {}\nint work(int n) { return n; }"),
        std::string("int getpagesize(void) { return 1; }\nint work(int n) { return n; }"),
        std::string("__attribute__((visibility(\"hidden\"))) int work(int n) { return n; }"),
        std::string("__attribute__((section(\"mine\"))) int work(int n) { return n; }"),
        std::string("static int real(int n) { return n; }\nstatic void *pick(void) { return "
                    "real; }\nint work(int) __attribute__((ifunc(\"pick\")));")}) {
    EXPECT_FALSE(is_taken(text, session.targets[0])) << text;
  }
}

TEST_F(Shortcuts, AFailureThatOnlyAShortcutShowsIsNotReported) {
  // This runner makes the two ways differ, as something that nobody foresaw might.
  write_script("runner", "echo \"$@\" >>" + shell_quote(path("log").string()) +
                             "\ncase $1 in */image) trap '' TERM;; esac\nexec \"$@\"");
  write("target.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"./runner\"]\n");
  write("main.ll", "declare i32 @raise(i32)\ndefine i32 @main() {\n  %r = call i32 @raise(i32 15)\n  ret i32 %r\n}\n");
  const CommandResult result = run_one("main.ll --target-file target.toml");
  ASSERT_EQ(result.verdict(), "pass");
  EXPECT_THAT(result.report.cells[0].notes,
              testing::ElementsAre(HasSubstr("only the long-lived guest showed this: crash")));
  EXPECT_THAT(read_file(path("log")), testing::AllOf(HasSubstr("/server"), HasSubstr("/image ")));
}

TEST_F(Shortcuts, GrowthThatOnlyAShortcutShowsIsNotReported) {
  // Both ways are equally deep at the case's own count, but it grows only where it does not lead its session.
  write("f.c",
        R"(static long ask(long call) { __asm__ volatile("syscall" : "+a"(call) : "D"(0) : "rcx", "r11"); return call; }
void f(int n) {
  enum { GETPID = 39, GETSID = 124 };
  *(volatile char *)__builtin_alloca(16 * (ask(GETPID) != ask(GETSID) ? n : 1000)) = 0;
})");
  const CommandResult result = run_one("f.c --call 'void f(i32 n)' --opt O0");
  EXPECT_THAT(result.report.cells.at(0).notes,
              testing::ElementsAre(HasSubstr("only the long-lived guest showed this: stack-growth")));
}

TEST_F(Shortcuts, ANewFailureIsConfirmedFromTheCompileOn) {
  // This llc miscompiles only when it is served, as something that nobody foresaw might.
  write("llc.c", R"(#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(int argc, char **argv) {
  char self[4096] = "";
  read(open("/proc/self/cmdline", 0), self, sizeof self - 1);
  for (int i = 1; i < argc && strcmp(self + strlen(self) + 1, "--version") == 0; ++i)
    if (strstr(argv[i], "/good.ll")) memcpy(strstr(argv[i], "/good.ll"), "/evil.ll", 8);
  execv(LLC, argv);
})");
  fs::create_directory(path("bin"));
  fs::create_symlink(linked_llvm().tool("opt"), path("bin/opt"));
  ASSERT_EQ(execute("gcc -include fcntl.h llc.c -o bin/llc '-DLLC=\"" + linked_llvm().tool("llc") + "\"'").code, 0);
  write("good.ll", kQuietMain);
  write("evil.ll", main_returning(1));
  const CommandResult result = run_one("good.ll --llvm ./bin");
  ASSERT_EQ(result.verdict(), "pass") << result.output;
  EXPECT_THAT(result.report.cells[0].notes,
              testing::ElementsAre(HasSubstr("only the build with served tools showed this: result")));
}

TEST_F(Shortcuts, PlainStartsNoServerOfAnyKind) {
  write_script("runner",
               "for child in $(cat /proc/$PPID/task/*/children); do tr '\\0' ' ' </proc/$child/cmdline; echo; done >>" +
                   shell_quote(path("log").string()) + "\nexec \"$@\"");
  write("target.toml", "name = \"x86_64\"\n[tools]\nrunner = [\"./runner\"]\n");
  write("main.c", "int main(void) { return 1; }\n");
  const auto is_served = testing::AllOf(HasSubstr("clang --version"), HasSubstr("opt --version"),
                                        HasSubstr("llc --version"), HasSubstr("/server"));
  const std::string cells = "run main.c --target-file target.toml --target x86_64 --opt opt-O1,opt-O2 -j 1";
  EXPECT_EQ(crossgate(cells).code, 1);
  EXPECT_THAT(read_file(path("log")), is_served);
  fs::remove(path("log"));
  EXPECT_EQ(crossgate(cells + " --plain").code, 1);
  EXPECT_THAT(read_file(path("log")),
              testing::AllOf(HasSubstr("/image "), Not(HasSubstr("--version")), Not(HasSubstr("/server"))));
}

}  // namespace
}  // namespace crossgate
