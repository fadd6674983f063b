#include "harness/cell/support.h"

#include <fmt/core.h>

#include "harness/build/jit_link.h"
#include "harness/cell/scheduler.h"
#include "harness/cell/trace.h"

namespace crossgate {
namespace {

constexpr Pipeline kPipeline{.level = 2};

constexpr std::string_view kTrampolineModule = R"(declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare ptr @llvm.adjust.trampoline(ptr)
declare i32 @try_trampoline(ptr)

define internal i64 @body(ptr nest %environment, i64 %x) {
  %captured = load i64, ptr %environment
  %sum = add i64 %captured, %x
  ret i64 %sum
}

define internal ptr @make(ptr %buffer, ptr %environment) {
  call void @llvm.init.trampoline(ptr %buffer, ptr @body, ptr %environment)
  %closure = call ptr @llvm.adjust.trampoline(ptr %buffer)
  ret ptr %closure
}

define i32 @main() {
  %status = call i32 @try_trampoline(ptr @make)
  ret i32 %status
}
)";

// Two paints, since a trampoline's last byte could equal either one.
constexpr std::string_view kTrampolineCaller = R"(#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
typedef long long (*closure)(long long);
int try_trampoline(closure (*make)(void *, long long *)) {
  enum { SIZE = 4096 };
  static long long captured = 100;
  unsigned char *page = mmap(0, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  closure made = 0;
  int written = 0;
  for (int paint = 0x55; paint <= 0xAA; paint += 0x55) {
    made = make(memset(page, paint, SIZE), &captured);
    for (int i = written; i < SIZE; ++i) if (page[i] != paint) written = i + 1;
  }
  printf("%d\n", written);
  fflush(stdout);
  __builtin___clear_cache((char *)page, (char *)page + SIZE);
  return mprotect(page, SIZE, PROT_READ | PROT_EXEC) != 0 || made(7) != 107;
}
)";

constexpr std::string_view kPoolKernel = R"(kernel probe() -> i64 {
  let captured = 100;
  let add = closure(x: i64) -> i64 { return x + captured; };
  return add(7);
}
)";

// It uses code, constants and variables of its own, and a function and a variable of libc's.
constexpr std::string_view kJitModule = R"(@text = constant [4 x i8] c"abc\00"
@pointer = global ptr @text
@environ = external global ptr
declare i32 @atoi(ptr)

define i32 @first(ptr %pointer) noinline {
  %text = load volatile ptr, ptr %pointer
  %number = call i32 @atoi(ptr %text)
  %letter = load volatile i8, ptr %text
  %wide = zext i8 %letter to i32
  %sum = add i32 %number, %wide
  ret i32 %sum
}

define i32 @main() {
  %variables = load volatile ptr, ptr @environ
  %found = call i32 @first(ptr @pointer)
  %status = sub i32 %found, 97
  ret i32 %status
}
)";

CellResult run_probe(Session& session, const Place& place, const char* name, std::string_view text,
                     std::vector<Directive> options, bool plain) {
  if (plain) options.push_back({"plain"});
  const Case source = session.case_from_text(name, std::string(text), options);
  return run_cell({source, place}, session);
}

Support from_cell(const CellResult& cell, const std::string& strategy) {
  if (!cell.ran()) throw EnvironmentError(cell.reason);
  Support support{cell.target, cell.llvm, strategy, "works"};
  support.executable_stack = cell.executable_stack;
  if (cell.failures.empty()) return support;
  const Failure& failure = cell.failures[0];
  // A time limit says as much about the machine as about LLVM.
  if (failure.kind == FailureKind::timeout) throw EnvironmentError("the probe " + failure.message);
  support.stage =
      failure.kind == FailureKind::compile || failure.kind == FailureKind::link ? name_of(failure.kind) : "run";
  support.message = failure.message;
  return support;
}

/// The register in which the first parameter arrives, as an assembly comment shows it.
std::string first_register(Session& session, const Target& target, const Llvm& llvm, bool plain,
                           std::string_view attribute) {
  constexpr std::string_view kMark = "arrives in ";
  const std::string text = fmt::format(
      "define void @f(ptr {} %p) {{\n  call void asm sideeffect \"${{:comment}} {}$0\", \"r\"(ptr %p)\n  ret "
      "void\n}}\n",
      attribute, kMark);
  const TemporaryDirectory directory(session.toolbox.scratch());
  const fs::path output = directory.path() / "nest.s";
  const IrFile input{session.toolbox.store("nest.ll", text), "nest.ll"};
  if (compile_ir(session.toolbox.tools(plain), {&llvm, &target, kPipeline}, input, output, OutputForm::assembly))
    return {};
  const std::string assembly = read_file(output);
  const auto at = assembly.find(kMark);
  const Strings words = at == std::string::npos ? Strings{} : split(assembly.substr(at + kMark.size()), "%$ \t\n");
  if (words.empty()) return {};
  return parse_number<int>(words[0]) ? "r" + words[0] : words[0];
}

Support tried(const Target& target, const Llvm& llvm, const std::string& strategy,
              const std::function<Support()>& probe) try {
  return probe();
} catch (const EnvironmentError& error) {
  return {target.name, llvm.version, strategy, "error", error.what()};
}

std::vector<Support> jit_rows(Session& session, const Target& target, const Llvm& llvm, bool plain) {
  std::vector<Support> rows;
  for (const LinkMode mode : {LinkMode::jitlink, LinkMode::rtdyld}) {
    rows.push_back(tried(target, llvm, name_of(mode), [&] {
      return from_cell(run_probe(session, {&target, &llvm, kPipeline, mode}, "jit.ll", kJitModule, {}, plain),
                       name_of(mode));
    }));
    rows.back().executable_stack.reset();
    rows.back().linker = jit_linker_of(mode);
  }
  return rows;
}

std::vector<Support> closure_rows(Session& session, const Target& target, const Llvm& llvm, bool plain) {
  std::vector<Support> rows;
  const auto add = [&](const char* strategy, const std::function<Support()>& probe) {
    rows.push_back(tried(target, llvm, strategy, probe));
  };
  add("intrinsic", [&] {
    Support support = trampoline_support(session, target, llvm, plain);
    const std::string chain = first_register(session, target, llvm, plain, "nest");
    support.nest_register =
        !chain.empty() && chain == first_register(session, target, llvm, plain, "") ? "none" : chain;
    return support;
  });
  add("pool", [&] {
    if (!target.has_pool)
      return Support{target.name, llvm.version, "pool", "compile", "the target's data file has no closure stub"};
    Support support =
        from_cell(run_probe(session, {&target, &llvm, kPipeline}, "pool.kern", kPoolKernel, {}, plain), "pool");
    support.bytes = session.toolbox.toolchain(target).stub_bytes;
    support.nest_register = target.receive_environment.empty() ? rows[0].nest_register : "unused";
    return support;
  });
  return rows;
}

std::vector<Support> rows_of_all(decltype(jit_rows) rows_for, Session& session, const std::vector<Place>& places,
                                 int threads, bool plain) {
  std::vector<Place> pairs;
  for (const Place& place : places) {
    if (!has(pairs, Place{place.target, place.llvm})) pairs.push_back({place.target, place.llvm});
  }
  std::vector<std::vector<Support>> found(pairs.size());
  const auto probe = [&](std::size_t i) { found[i] = rows_for(session, *pairs[i].target, *pairs[i].llvm, plain); };
  if (!for_each_index(found.size(), threads, probe)) throw Interrupted();
  std::vector<Support> all;
  for (const auto& rows : found) append(all, rows);
  return all;
}

}  // namespace

const Support& trampoline_support(Session& session, const Target& target, const Llvm& llvm, bool plain) {
  return session.trampoline_support.get({&target, &llvm, plain}, [&] {
    const Directive caller{"link", session.toolbox.store("try_trampoline.c", std::string(kTrampolineCaller))};
    const CellResult cell =
        run_probe(session, {&target, &llvm, kPipeline}, "trampoline.ll", kTrampolineModule, {caller}, plain);
    Support support = from_cell(cell, "intrinsic");
    support.bytes = parse_number<int>(cell.output.substr(0, cell.output.find('\n')));
    return support;
  });
}

std::vector<Support> closure_support(Session& session, const std::vector<Place>& places, int threads, bool plain) {
  return rows_of_all(closure_rows, session, places, threads, plain);
}

std::vector<Support> jit_support(Session& session, const std::vector<Place>& places, int threads, bool plain) {
  return rows_of_all(jit_rows, session, places, threads, plain);
}

}  // namespace crossgate
