#include "lit_suite.h"

#include <fmt/core.h>

#include "harness/execution/run_cell.h"
#include "harness/execution/runner.h"
#include "harness/triage/repro_driver.h"
#include "stopwatch.h"
#include "toolchains/target_tools.h"

namespace crossgate {

LitSuite::LitSuite(Session& session, const std::vector<Cell>& cells, int jobs) : session_(session), jobs_(jobs) {
  write_file(directory_.path() / "lit.cfg.py", R"(import lit.formats
config.name = "packed"
config.test_format = lit.formats.ShTest()
config.suffixes = [".test"]
)");
  std::map<fs::path, const Cell*> modules;
  for (const Cell& cell : cells) modules.emplace(directory_of(cell), &cell);
  for_each_index(session, modules.size(), jobs,
                 [&](std::size_t i, Lane& lane) { prepare(*std::next(modules.begin(), i)->second, lane); });
}

fs::path LitSuite::directory_of(const Cell& cell) const {
  return directory_.path() / cell.source->name / cell.target->name;
}

/// The driver is the one that `crossgate repro` writes. It checks results and lookups, and prints the stack depth.
void LitSuite::prepare(const Cell& cell, Lane& lane) {
  const fs::path directory = directory_of(cell);
  SharedWork shared;
  Job job(cell, lane, shared);
  run_job(job);
  save_file(directory / "module.ll", read_file(job.ir.value().path));
  job.settings.stack_bytes = 32 << 10;  // it paints all of its stack
  ReproPlan plan{.kinds = {FailureKind::result}, .n = job.settings.n};
  if (job.is_ours()) plan.kinds.insert(FailureKind::handle_cache);
  write_driver(job, plan, directory);
  const auto gcc = [&](const Strings& arguments) {
    Strings words = session_.toolchain(job.target).gcc;
    append(words, runtime_flags(job.target));
    append(words, {"-g0", "-r", "-nostdlib"});
    append(words, arguments);
    run_or_stop(words, directory);
  };
  if (!job.is_ours()) return gcc({"driver.c", "-o", "driver.o"});
  const fs::path& runtime = runtimes_.get(&job.target, [&] {
    gcc({"@runtime/gcc-arguments", "-g0", "-o", "runtime.o"});
    return directory / "runtime.o";
  });
  gcc({"driver.c", runtime, "-o", "driver.o"});
}

std::vector<Strings> LitSuite::commands(const Cell& cell, const Strings& link, const std::string& stem) const {
  const CompileConfig config = cell.config(cell.settings());
  const IrFile module{.triple = cell.source->form == Case::Form::kernel ? cell.target->triple : ""};
  std::vector<Strings> lines;
  const auto add = [&](Strings words, const Strings& more) {
    append(words, more);
    lines.push_back(words);
  };
  if (cell.pipeline.optimises) add(opt_command(config, module), {"module.ll", "-o", stem + ".bc"});
  add(llc_command(config, module),
      {"-filetype=obj", cell.pipeline.optimises ? stem + ".bc" : "module.ll", "-o", stem + ".o"});
  add(session_.toolchain(*cell.target).gcc, {"driver.o", stem + ".o", "-o", stem});
  append(lines.back(), link);
  add(find_runner(*cell.target, ""), {stem});
  return lines;
}

Strings LitSuite::fastest_link(const std::vector<Cell>& cells) const {
  const std::string llvm = linked_llvm().bin;
  std::map<double, Strings> ways;
  for (const Strings& link :
       {Strings{}, {"-static"}, {"-fuse-ld=lld", "-B", llvm}, {"-static", "-fuse-ld=lld", "-B", llvm}}) {
    try {
      ways[seconds_for([&] {
        for (const Cell& cell : std::span(cells).first(std::min<std::size_t>(cells.size(), 27))) {
          for (const Strings& words : commands(cell, link, "./trial")) run_or_stop(words, directory_of(cell));
        }
      })] = link;
    } catch (const std::runtime_error&) {
      if (link.empty()) throw;
    }
  }
  return ways.begin()->second;
}

void LitSuite::write_tests(std::span<const Cell> cells, const Strings& link) const {
  for (const Cell& cell : cells) {
    std::string text = "; RUN: cd %S";
    for (const Strings& words : commands(cell, link, "./" + cell.pipeline.name()))
      text += "\n; RUN: " + shell_line(words);
    write_file(
        directory_of(cell) / (cell.pipeline.name() + ".test"),
        text + " | " + linked_llvm().tool("FileCheck") + " --implicit-check-not=FAULT %s\n; CHECK: stack depth\n");
  }
}

void LitSuite::run() const {
  run_or_stop({linked_llvm().tool("lit"), "-q", fmt::format("-j{}", jobs_), directory_.path()});
}

}  // namespace crossgate
