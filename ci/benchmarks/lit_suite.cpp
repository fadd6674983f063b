#include "lit_suite.h"

#include <fmt/core.h>

#include "harness/build/glue.h"
#include "harness/cell/scheduler.h"
#include "harness/cell/trace.h"
#include "harness/triage/repro_jobs.h"
#include "stopwatch.h"
#include "toolchains/target_tools.h"

namespace crossgate {

namespace {

/// A whole program in C, with its expected output beside it.
bool is_source(const Cell& cell) { return cell.source->form == Case::Form::source; }

}  // namespace

LitSuite::LitSuite(Session& session, const std::vector<Cell>& cells, int jobs) : session_(session), jobs_(jobs) {
  write_file(directory_.path() / "lit.cfg.py", R"(import lit.formats
config.name = "packed"
config.test_format = lit.formats.ShTest()
config.suffixes = [".test"]
)");
  run_or_stop({"cc", "-O2", "-D_GNU_SOURCE", "-I", guest_directory(), data_directory() / "repro/compare.c", "-o",
               directory_.path() / "compare"});
  std::map<fs::path, const Cell*> modules;
  for (const Cell& cell : cells) modules.emplace(directory_of(cell), &cell);
  for_each_index(modules.size(), jobs, [&](std::size_t i) { prepare(*std::next(modules.begin(), i)->second); });
}

fs::path LitSuite::directory_of(const Cell& cell) const {
  return directory_.path() / cell.source->name / cell.place.target->name;
}

/// The driver is the guest runtime, with one job and its checks, as in a repro folder.
void LitSuite::prepare(const Cell& cell) {
  const fs::path directory = directory_of(cell);
  if (is_source(cell))
    return save_file(directory / "expected",
                     find_expected_output(cell.source->path, {}, *cell.place.target).value().text);
  const Trace trace = trace_cell(cell, session_);
  const Module& module = trace.module.value();
  const Expectation& expectation = trace.expectation;
  save_file(directory / "module.ll", read_file(module.ir().value().path));
  const FailedRun run(trace);
  write_job(trace, run.n, run.demands, expectation.stack_bytes, directory);
  fs::rename(directory / fmt::format("job-{}.bin", run.n), directory / "job");
  fs::rename(directory / fmt::format("checks-{}.txt", run.n), directory / "checks");

  const GuestToolchain& toolchain = trace.setup->toolchain();
  const Entry& entry = trace.facts.value().entry;
  Strings argv = toolchain.gcc;
  append(argv,
         {"-r", "-nostdlib", "-o", "driver.o", toolchain.runtime_for(entry.is_main() ? "__real_main" : entry.symbol)});
  if (entry.kind == guest::ENTRY_C) argv.push_back(driver_for(expectation.call.value(), toolchain));
  for (const Objects::Object& linked : std::span(trace.objects.value().files).subspan(1)) argv.push_back(linked.path);
  run_or_stop(argv, directory);
}

std::vector<Strings> LitSuite::commands(const Cell& cell, const Strings& link, const std::string& stem) const {
  const CompileConfig config{cell.place.llvm, cell.place.target, cell.place.pipeline};
  const IrFile module{.triple =
                          cell.source->form == Case::Form::ir ? cell.source->ir.triple : cell.place.target->triple};
  std::vector<Strings> lines;
  const auto add = [&](Strings argv, const Strings& more) {
    append(argv, more);
    lines.push_back(argv);
  };
  const std::string ir = is_source(cell) ? stem + ".ll" : "module.ll";
  if (is_source(cell)) {
    add({find_clang(*cell.place.llvm), "--target=" + module.triple, "-O2", "-Xclang", "-disable-llvm-passes", "-fPIC"},
        {"-S", "-emit-llvm", cell.source->path, "-o", ir});
  }
  if (cell.place.pipeline.optimises) add(opt_command(config, module), {ir, "-o", stem + ".bc"});
  add(llc_command(config, module),
      {"-filetype=obj", cell.place.pipeline.optimises ? stem + ".bc" : ir, "-o", stem + ".o"});
  add(session_.toolbox.toolchain(*cell.place.target).gcc,
      {stem + ".o", is_source(cell) ? "-lm" : "driver.o", "-o", stem});
  append(lines.back(), link);
  if (is_source(cell)) {
    add(find_runner(*cell.place.target, ""), {stem});
    return lines;
  }
  lines.back().emplace_back("-Wl,--wrap=main");
  lines.push_back({"cp", "job", stem + ".job"});
  add(find_runner(*cell.place.target, ""), {stem, stem + ".job"});
  lines.push_back({directory_.path() / "compare", stem + ".job", "checks"});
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
          for (const Strings& argv : commands(cell, link, "./trial")) run_or_stop(argv, directory_of(cell));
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
    for (const Strings& argv : commands(cell, link, "./" + cell.place.pipeline.name()))
      text += "\n; RUN: " + shell_line(argv);
    text += is_source(cell) ? " | cmp - expected\n" : "\n";
    write_file(directory_of(cell) / (cell.place.pipeline.name() + ".test"), text);
  }
}

void LitSuite::run() const {
  run_or_stop({linked_llvm().tool("lit"), "-q", fmt::format("-j{}", jobs_), directory_.path()});
}

}  // namespace crossgate
