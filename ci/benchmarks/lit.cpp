// The same cells through crossgate and through lit, and one cell through crossgate and by hand.
// Folders of IR cases may be given, to be compared in place of the usual sets; `programs` is the last of those.
#include <fmt/core.h>

#include <thread>

#include "harness/cell/trace.h"
#include "harness/commands/commands.h"
#include "harness/generators/frames/frames.h"
#include "lit_suite.h"
#include "stopwatch.h"

namespace crossgate {
namespace {

constexpr int kRounds = 3;
constexpr const char* kOutsideLlvm = "19";

/// Every case of packed calls, bar the one that spends its time running ten million of them.
Strings packed_kernels(Session& session) {
  Strings names;
  for (const Case& source : Selection(session, {.paths = {"packed"}}).cases) {
    if (source.name != "packed/ten_million_calls") names.push_back(source.path);
  }
  return names;
}

/// Plain IR that checks itself, as lit tests usually are: the first of the fuzzer's chains of calls, with none of the
/// constructs that LLVM is known to get wrong.
Strings plain_modules(Session& session, std::size_t count) {
  Strings files;
  while (files.size() < count) {
    Random random(1, (3 * files.size()) + 2);
    const Frames frames = generate_frames(random).with_only({"float", "narrow", "dynamic-alloca"});
    files.push_back(session.toolbox.store(fmt::format("frames-{}.ll", files.size()), frames.text()));
  }
  return files;
}

/// What clang and flang make of some loops, for each default target. Two cells in five leak, and each of those is
/// confirmed with no shortcut. They are the outside LLVM's front ends, so that both LLVMs can read their IR.
Strings front_end_modules(Session& session) {
  const fs::path sources = FRONT_END_SOURCES;
  const fs::path suite = session.toolbox.scratch() / "front-ends";
  fs::create_directories(suite);
  fs::copy(sources / "crossgate.toml", suite);
  fs::copy(sources / "sink.c", suite);
  const Llvm llvm = find_llvm(kOutsideLlvm);
  for (const fs::path& source : fs::directory_iterator(sources / "loops")) {
    for (const Target* target : session.catalogue.targets({})) {
      run_or_stop({llvm.tool(source.extension() == ".c" ? "clang" : "flang-new"), "--target=" + target->triple, "-O2",
                   "-S", "-emit-llvm", source, "-o", fmt::format("{}.{}.ll", source.stem().string(), target->name)},
                  suite);
    }
  }
  return {suite};
}

/// The bundled programs in C, which use libc and print.
Strings whole_programs(Session& session) {
  Strings files;
  for (const Case& source : Selection(session, {.paths = {"programs"}}).cases) {
    if (source.path.extension() == ".c") files.push_back(source.path);
  }
  return files;
}

void compare(const LitSuite& suite, const Selection& selection, const Strings& link, const Strings& command) {
  suite.write_tests(selection.cells, link);
  std::vector<double> ours;
  std::vector<double> theirs;
  Finished finished;
  for (int round = 0; round < kRounds; ++round) {
    ours.push_back(seconds_for([&] { finished = run({.argv = command}, {.time = std::chrono::hours(1)}); }));
    theirs.push_back(seconds_for([&] { suite.run(); }));
    if (finished.exit.how != Exit::How::exited || finished.exit.number > kCheckFailed)
      throw std::runtime_error(finished.output);
  }
  const Llvm& llvm = *selection.cells[0].place.llvm;
  fmt::print("LLVM {} ({}), {}: crossgate {:.2f} s, lit {:.2f} s; {:.1f} times as fast\n", llvm.version,
             llvm.linked ? "linked" : "outside", split(finished.output, "\n").back(), median(ours), median(theirs),
             median(theirs) / median(ours));
}

/// With the tools started already.
void show_stages(Session& session, const Selection& selection) {
  struct Group {
    int cells = 0;
    std::map<CellStage, std::chrono::duration<double, std::milli>> spent;
  };
  std::map<bool, Group> by_shortcut;
  std::map<const Case*, std::shared_ptr<CaseMemo>> memos;
  for (const Cell& cell : selection.cells) {
    const Trace trace = trace_cell(cell, session, {.memo = memos[cell.source]});
    memos[cell.source] = trace.memo;
    Group& group = by_shortcut[trace.took_shortcut];
    ++group.cells;
    for (const auto& [stage, time] : trace.spent) group.spent[stage] += time;
  }
  for (auto& [took_shortcut, group] : by_shortcut) {
    fmt::print("ms on one thread for each of {} cells that were {}:", group.cells,
               took_shortcut ? "passed by the shortcut" : "linked and started plainly");
    using enum CellStage;
    for (const auto& [stage, name] : {std::pair{produce, "produce"},
                                      {compile, "compile"},
                                      {gather, "gather"},
                                      {link, "link"},
                                      {run, "run"},
                                      {check, "check"}})
      fmt::print(" {} {:.1f}", name, group.spent[stage].count() / group.cells);
    fmt::print("\n");
  }
}

void compare_one_cell(const LitSuite& suite, const Selection& selection, const Strings& link) {
  for (const Cell& cell : selection.cells) {
    if (cell.source->name != "packed/loop_call" || cell.place.pipeline.name() != "O2") continue;
    const std::vector<Strings> commands = suite.commands(cell, link, "./by-hand");
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < 21; ++round) {
      ours.push_back(seconds_for([&] {
        run_or_stop(
            {crossgate_program(), "run", cell.source->path, "--target", cell.place.target->name, "--opt", "O2"});
      }));
      theirs.push_back(seconds_for([&] {
        for (const Strings& argv : commands) run_or_stop(argv, suite.directory_of(cell));
      }));
    }
    fmt::print("one cell on {}: crossgate {:.0f} ms, by hand {:.0f} ms; {:.2f} times as long\n",
               cell.place.target->name, 1000 * median(ours), 1000 * median(theirs), median(ours) / median(theirs));
  }
}

void benchmark(const std::string& title, Session& session, const Strings& cases) {
  const int jobs = static_cast<int>(std::thread::hardware_concurrency());
  const Selection linked(session, {.paths = cases});
  const LitSuite suite(session, linked.cells, jobs);
  const Strings link = suite.fastest_link(linked.cells);
  fmt::print("\n{}, {} jobs each; lit links fastest with: gcc {}\n", title, jobs, shell_line(link));

  Strings command{crossgate_program(), "run", "-j", std::to_string(jobs)};
  append(command, cases);
  compare(suite, linked, link, command);
  show_stages(session, linked);
  compare_one_cell(suite, linked, link);
  append(command, {"--llvm", kOutsideLlvm});
  compare(suite, Selection(session, {.paths = cases, .directives = {{"llvm", kOutsideLlvm, {"--llvm"}}}}), link,
          command);
}

void benchmark(const Strings& directories) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  Session session({});
  for (const auto& directory : directories)
    benchmark(directory, session, directory == "programs" ? whole_programs(session) : Strings{directory});
  if (!directories.empty()) return;
  const Strings kernels = packed_kernels(session);
  benchmark("Plain modules", session, plain_modules(session, kernels.size()));
  benchmark("Packed kernels", session, kernels);
  benchmark("Front ends' modules, a short run", session, front_end_modules(session));
  benchmark("Whole programs, from source", session, whole_programs(session));
}

}  // namespace
}  // namespace crossgate

int main(int argc, char** argv) try {
  crossgate::benchmark({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
