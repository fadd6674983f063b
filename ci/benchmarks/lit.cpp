// The same cells through crossgate and through lit, and one cell through crossgate and by hand.
#include <fmt/core.h>

#include <thread>

#include "harness/checks/checks.h"
#include "harness/commands/commands.h"
#include "harness/execution/build.h"
#include "harness/execution/link.h"
#include "harness/generators/generators.h"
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
    const Specimen made = generate("frames", 1, files.size());
    files.push_back(
        session.store(made.name, made.frames.value().with_only({"float", "narrow", "dynamic-alloca"}).text()));
  }
  return files;
}

void compare(const LitSuite& suite, const Selection& selection, const Strings& link, const Strings& command,
             int rounds) {
  suite.write_tests(selection.cells, link);
  std::vector<double> ours;
  std::vector<double> theirs;
  for (int round = 0; round < rounds; ++round) {
    ours.push_back(seconds_for([&] { run_or_stop(command); }));
    theirs.push_back(seconds_for([&] { suite.run(); }));
  }
  fmt::print("{} cells, LLVM {} ({}): crossgate {:.2f} s, lit {:.2f} s; {:.1f} times as fast\n", selection.cells.size(),
             selection.cells[0].llvm->version, selection.cells[0].llvm->linked ? "linked" : "outside", median(ours),
             median(theirs), median(theirs) / median(ours));
}

void show_steps(Session& session, const Selection& selection) {
  std::array<double, 5> spent{};
  std::map<const Case*, SharedWork> shared;
  Lane lane(session);
  for (const Cell& cell : selection.cells) {
    Job job(cell, lane, shared[cell.source]);
    Evidence evidence;
    CellResult result;
    spent[0] += seconds_for([&] { produce_module(job); });
    spent[1] += seconds_for([&] { compile_objects(job); });
    spent[2] += seconds_for([&] { link_image(job); });
    spent[3] += seconds_for([&] { evidence = measure(job); });
    spent[4] += seconds_for([&] { run_checks(job, evidence, result); });
  }
  for (double& seconds : spent) seconds *= 1000.0 / static_cast<double>(selection.cells.size());
  fmt::print(
      "ms for each cell, on one thread: lower {:.1f}, compile {:.1f}, link {:.1f}, interpret and run {:.1f}, check "
      "{:.1f}\n",
      spent[0], spent[1], spent[2], spent[3], spent[4]);
}

void compare_one_cell(const LitSuite& suite, const Selection& selection, const Strings& link) {
  for (const Cell& cell : selection.cells) {
    if (cell.source->name != "packed/loop_call" || cell.pipeline.name() != "O2") continue;
    const std::vector<Strings> commands = suite.commands(cell, link, "./by-hand");
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < 21; ++round) {
      ours.push_back(seconds_for([&] {
        run_or_stop({crossgate_program(), "run", cell.source->path, "--target", cell.target->name, "--opt", "O2"});
      }));
      theirs.push_back(seconds_for([&] {
        for (const Strings& words : commands) run_or_stop(words, suite.directory_of(cell));
      }));
    }
    fmt::print("one cell on {}: crossgate {:.0f} ms, by hand {:.0f} ms; {:.2f} times as long\n", cell.target->name,
               1000 * median(ours), 1000 * median(theirs), median(ours) / median(theirs));
  }
}

void benchmark(const char* title, Session& session, const Strings& cases) {
  const int jobs = static_cast<int>(std::thread::hardware_concurrency());
  const Selection linked(session, {.paths = cases});
  const LitSuite suite(session, linked.cells, jobs);
  const Strings link = suite.fastest_link(linked.cells);
  fmt::print("\n{}, {} jobs each; lit links fastest with: gcc {}\n", title, jobs, shell_line(link));

  Strings command{crossgate_program(), "run", "-j", std::to_string(jobs)};
  append(command, cases);
  compare(suite, linked, link, command, kRounds);
  show_steps(session, linked);
  compare_one_cell(suite, linked, link);
  append(command, {"--llvm", kOutsideLlvm});
  compare(suite, Selection(session, {.paths = cases, .directives = {{"llvm", kOutsideLlvm, {"--llvm"}}}}), link,
          command, 1);
}

void benchmark() {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  Session session({});
  const Strings kernels = packed_kernels(session);
  benchmark("Plain modules", session, plain_modules(session, kernels.size()));
  benchmark("Packed kernels", session, kernels);
}

}  // namespace
}  // namespace crossgate

int main() try { crossgate::benchmark(); } catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
