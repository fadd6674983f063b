#include "harness/triage/repro.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "harness/cell/trace.h"
#include "harness/triage/repro_driver.h"
#include "harness/triage/repro_script.h"
#include "reports/grid.h"
#include "reports/terminal.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr std::size_t kQuotedLines = 120;

/// An indented block, in which nothing is Markdown.
std::string quoted(const std::string& text) {
  std::string block;
  const std::string shown = printable(text);
  for (const std::string_view line : lines_of(shown)) block += (line.empty() ? "" : "    ") + std::string(line) + "\n";
  return "\n" + block + "\n";
}

std::string expectation(FailureKind kind) {
  switch (kind) {
    case FailureKind::compile: return "The IR is valid, so it compiles.";
    case FailureKind::link: return "The objects link.";
    case FailureKind::crash:
    case FailureKind::timeout: return "It runs to its end.";
    case FailureKind::result: return "It gives the result that driver.c checks for.";
    case FailureKind::output: return "It prints what expected.txt holds.";
    case FailureKind::stack_overflow:
    case FailureKind::stack_depth: return "Its frames fit the stack.";
    case FailureKind::stack_growth: return "Its stack depth does not depend on the loop count.";
    case FailureKind::entry_alloca: return "Every alloca is in the entry block.";
    case FailureKind::handle_cache: return "Each function is looked up once, and its handle kept.";
    case FailureKind::workspace_leak: return "Each workspace is freed once.";
    case FailureKind::callee_saved:
      return "The caller's registers and stack pointer survive, and the stack stays aligned.";
    case FailureKind::trampoline: return "A trampoline fits its buffer, is flushed, and is not left writable.";
    case FailureKind::unwind: return "Its unwind tables lead back to its caller.";
    case FailureKind::exec_stack: return "The program does not ask for an executable stack.";
  }
  return {};
}

std::string report_of(const Trace& trace, const ReproPlan& plan, const Finished& tried) {
  const BuildContext& context = *trace.context;
  const CellResult& cell = trace.result;
  std::string text = fmt::format("# {} on {} with LLVM {} at {}\n\n## Expected\n\n", name_of(cell.kinds()),
                                 context.target().triple, cell.llvm, cell.opt);
  for (const FailureKind kind : cell.kinds()) text += "- " + expectation(kind) + "\n";
  text += "\n## Actual\n" + quoted(diagnosis(cell));
  text +=
      "## To reproduce\n\n`./run.sh` exits 1 while the fault is there, and 0 once it is fixed. It compiles with:\n" +
      quoted(compile_lines(context, plan)) + "and prints:\n" + quoted(tried.output);
  text += "## Versions\n" + quoted(fmt::format("LLVM {}\n{}\n{}", cell.llvm, context.toolchain().gcc_version,
                                               runner_version(context.target())));
  const std::optional<IrFile>& module = trace.module->ir();
  if (!module || !module->is_text) return text;
  const std::string ir = read_file(module->path);
  return lines_of(ir).size() > kQuotedLines ? text : text + "## module.ll\n" + quoted(ir);
}

/// Copies what the cell compiles and links, under names that the script can use as they are.
ReproPlan copy_inputs(const Trace& trace, const fs::path& directory) {
  const BuildContext& context = *trace.context;
  const Module& module = *trace.module;
  ReproPlan plan{.kinds = trace.result.kinds(), .n = module.expectation.n};
  if (trace.observations && trace.observations->stack_grows()) plan.growth = trace.observations->growth->curve;
  const auto take = [&](const fs::path& file, const std::string& name) {
    write_file(directory / name, read_file(file));
    return name;
  };
  for (IrFile file : module.ir_files()) {
    const std::string stem =
        module.ir() && plan.modules.empty() ? "module" : fmt::format("linked{}", plan.modules.size());
    file.shown = take(file.path, stem + (file.is_text ? ".ll" : ".bc"));
    plan.modules.push_back(file);
  }
  if (module.expectation.output) write_file(directory / "expected.txt", module.expectation.output->text);
  if (!context.settings.input.empty()) take(context.settings.input, "input.txt");
  if (!module.ir()) plan.others.push_back(take(module.inputs[0].path, "module.o"));
  for (const auto& [file, ir] : std::span(module.inputs).subspan(1)) {
    if (ir) continue;
    const std::string extension = extension_of(file);
    // The loader looks for a library under the name that it was built with.
    const std::string name = take(
        file, is_shared_library(file) ? file.filename().string()
                                      : fmt::format("linked{}{}", plan.modules.size() + plan.others.size(), extension));
    plan.others.push_back(name);
    if (!has_front_end(file)) continue;
    // gcc says which of the user's own headers the file needs.
    Strings argv = context.toolchain().gcc;
    append(argv, context.settings.linked_source_flags);
    append(argv, {"-fsyntax-only", "-H", "-w", file});
    for (const auto& line : split(run({.argv = argv}).output, "\n")) {
      const fs::path header = fs::path(line.substr(line.find(' ') + 1)).lexically_relative(file.parent_path());
      if (line.starts_with('.') && !header.empty() && *header.begin() != "..")
        save_file(directory / header, read_file(file.parent_path() / header));
    }
  }
  return plan;
}

}  // namespace

bool is_repro_directory(const fs::path& directory) {
  return fs::exists(directory / "run.sh") && fs::exists(directory / "report.md");
}

Finished write_repro(const Cell& cell, Session& session, const fs::path& directory) {
  const Trace trace = trace_cell(cell, session);
  const CellResult& result = trace.result;
  if (result.failures.empty()) throw EnvironmentError("the failure did not come back when the cell was run again");
  if (!trace.module)
    throw InputError({cell.source->shown},
                     "it fails before there is any IR, so there is nothing for stock tools to run");
  if (trace.module->is_program)
    throw InputError({cell.source->shown}, "its compiler links it, so there is nothing for stock tools to run");
  if (trace.module->expectation.has_witness)
    throw InputError({cell.source->shown},
                     "a report cannot hold the build that 'against' names; give --expect or --stdout instead");
  fs::create_directories(directory);
  ReproPlan plan = copy_inputs(trace, directory);

  // What is judged at smaller counts too may go wrong only there.
  std::vector<std::int64_t> counts{plan.n};
  if (trace.module->expectation.valid_at_every_count && trace.observations) {
    for (const Observation& other : trace.observations->others) counts.push_back(other.n);
  }
  Finished tried;
  for (const std::int64_t n : counts) {
    plan.n = n;
    if (trace.entry) write_driver(trace, plan, directory);
    write_file(directory / "run.sh", script_of(trace, plan));
    fs::permissions(directory / "run.sh", fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    tried = run({.argv = {fs::absolute(directory / "run.sh")}, .under_test = true},
                {.time = 8 * trace.context->settings.limits.time, .kept_output = 8192});
    if (shows_fault(tried)) break;
  }
  fs::remove_all(directory / "built");
  write_file(directory / "report.md", report_of(trace, plan, tried));
  return tried;
}

}  // namespace crossgate
