#include "harness/triage/bug_report.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"
#include "harness/triage/repro_jobs.h"
#include "reports/terminal.h"
#include "toolchains/messages/llvm.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// GitHub takes 65,536 characters in an issue.
constexpr std::size_t kMostQuotedBytes = 40'000;
constexpr std::size_t kMostAssemblyLines = 60;
constexpr std::size_t kMostAssemblyColumns = 56;

struct Words {
  const char* symptom;
  const char* expected;
};

Words words_for(const Failure& failure) {
  switch (failure.kind) {
    case FailureKind::compile:
      if (failure.tool_end == Failure::ToolEnd::none)
        return {"no vector instructions", "The code uses vector arithmetic."};
      return {failure.tool_end == Failure::ToolEnd::crashed ? "compiler crash" : "compiler error",
              "The IR is valid, so it compiles."};
    case FailureKind::link: return {"link error", "The objects link and load."};
    case FailureKind::crash: return {"crash at run time", "It runs to its end."};
    case FailureKind::timeout: return {"hang", "It comes to an end."};
    case FailureKind::result: return {"wrong result", "It computes what the IR says."};
    case FailureKind::output: return {"wrong output", "It prints what expected.txt holds."};
    case FailureKind::stack_overflow: return {"stack overflow", "Its frames fit the stack."};
    case FailureKind::stack_depth: return {"too much stack", "Its frames fit the budget."};
    case FailureKind::stack_growth:
      return {"stack grows on each iteration", "The stack's depth does not depend on the loop count."};
    case FailureKind::entry_alloca: return {"alloca outside the entry block", "Every alloca is in the entry block."};
    case FailureKind::handle_cache:
      return {"function handle not cached properly",
              "Each function is looked up once, and its handle is shared safely."};
    case FailureKind::workspace_leak: return {"memory leak", "All that it allocates is freed once."};
    case FailureKind::callee_saved:
      return {"calling convention broken",
              "The caller's registers and stack pointer survive, and the stack stays aligned."};
    case FailureKind::trampoline:
      return {"bad trampoline", "A trampoline fits its buffer, is flushed, and is not left writable."};
    case FailureKind::unwind: return {"wrong unwind table", "Its unwind tables lead back to its caller."};
    case FailureKind::exec_stack: return {"executable stack", "The program does not ask for an executable stack."};
  }
  return {};
}

/// Its fence is longer than any in the text.
std::string block(const std::string& text, const char* language = "text") {
  std::string fence = "```";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}{3}{0}\n\n", fence, language, printable(text), text.ends_with('\n') ? "" : "\n");
}

const char* language_for(const std::string& file) {
  if (is_ir(file)) return "llvm";
  return language_of(file) == Language::c ? "c" : (language_of(file) == Language::cxx ? "cpp" : "text");
}

/// A user's text, within a line.
std::string code(const std::string& text) {
  return "`" + printable(join(split(replace_all(text, "`", "'"), "\r\n"), " ")) + "`";
}

std::string level_named(const std::string& pipeline) {
  const std::optional<Pipeline> named = Pipeline::named(pipeline);
  return named ? level_of(*named) : "as it was compiled";
}

std::string title_of(const Repro& repro, const Blame& blamed) {
  const CellResult& cell = repro.trace.result;
  const Failure& lead = *std::ranges::find(cell.failures, FailureSignature(cell).lead, &Failure::kind);
  const std::string symptom = words_for(lead).symptom;
  const std::string triple = repro.trace.setup->target().triple;
  const std::string target = triple.substr(0, triple.find('-'));
  if (const std::string pass = lead.kind == FailureKind::compile ? running_pass(cell.output) : ""; !pass.empty())
    return fmt::format("# [{}] {}: {}\n\n", target, printable(pass), symptom);
  if (!Pipeline::named(cell.opt)) return fmt::format("# [{}] {}\n\n", target, symptom);
  if (blamed.pass.empty())
    return fmt::format("# [{}] LLVM {}: {} with {}\n\n", target, cell.llvm, symptom, level_named(cell.opt));
  return fmt::format("# [{}] {}: {}{}\n\n", target, blamed.pass, symptom,
                     blamed.function.empty() ? "" : " in " + code(blamed.function));
}

/// How the entry is called, if it is no main.
std::string call_of(const Trace& trace) {
  const std::optional<Signature>& call = trace.expectation.call;
  if (!call || !trace.observations) return {};
  Strings types;
  Strings arguments;
  for (const Argument& argument : call->arguments(FailedRun(trace).n)) {
    using enum Argument::Kind;
    std::string& text = arguments.emplace_back(argument.kind == null ? "NULL" : '"' + argument.text + '"');
    types.push_back(argument.kind == scalar ? c_name_of(argument.scalar.prim) : "void *");
    if (argument.kind == scratch) text = "memory in which every word points to more of the same";
    if (argument.kind == scalar) text = argument.scalar.text();
    if (argument.kind != tensor) continue;
    text = fmt::format("a pseudo-random {}", name_of(argument.tensor.prim));
    for (const std::int64_t extent : argument.tensor.shape) text += fmt::format("[{}]", extent);
  }
  const std::string made = code(call->name + "(" + join(arguments, ", ") + ")");
  if (call->is_packed()) return "Then call " + made + " as a packed function of TVM's.\n\n";
  std::string result = call->result == Signature::Result::scalar ? c_name_of(call->result_prim) : "void";
  if (call->result == Signature::Result::pointer) result += " *";
  return fmt::format("Then {}, and call {} from C, where it is declared as {}.\n\n",
                     trace.result.jit_linker.empty() ? "link it all with gcc" : "load it", made,
                     code(fmt::format("{} {}({})", result, call->name, types.empty() ? "void" : join(types, ", "))));
}

std::string expected_and_actual(const CellResult& cell) {
  std::string expected;
  std::string actual;
  for (const Failure& failure : cell.failures) {
    const bool has_value = !failure.expected.empty() && failure.kind == FailureKind::result;
    const char* lead =
        failure.exit_status && parse_number<int>(failure.expected) ? "main exits with status " : "It gives ";
    const std::string line = has_value ? lead + failure.expected : words_for(failure).expected;
    if (!contains(expected, line)) expected += line + "\n";
    actual += (has_value ? failure.actual : failure.message) + "\n";
    for (const auto& note : failure.notes) actual += "  " + note + "\n";
  }
  if (cell.kinds().contains(FailureKind::compile)) actual += "\n" + cell.output;
  return "## Expected\n\n" + block(expected) + "## Actual\n\n" +
         block(replace_all(actual, StackFrame::kRuntime, "the test's caller"));
}

/// A row for each target and LLVM, and a column for each level.
std::string matrix_of(const std::vector<CellResult>& cells) {
  Strings levels;
  std::map<std::pair<std::string, std::string>, std::map<std::string, std::string>> rows;
  for (const CellResult& cell : cells) {
    if (!cell.ran()) continue;
    if (!has(levels, cell.opt)) levels.push_back(cell.opt);
    rows[{cell.target + cell.link_mode_after(", linked as "), cell.llvm}][cell.opt] =
        cell.failures.empty() ? "passes" : fmt::format("**{}**", words_for(cell.failures[0]).symptom);
  }
  if (levels.size() * rows.size() < 2) return {};
  std::ranges::sort(levels, {}, Pipeline::named);
  std::string text = "| Target | LLVM |";
  for (const auto& level : levels) text += " " + level_named(level) + " |";
  text += "\n|---|---|" + join(Strings(levels.size(), "---|"), "") + "\n";
  for (auto& [row, entries] : rows) {
    text += fmt::format("| {} | {} |", row.first, row.second);
    for (const auto& level : levels) text += " " + (entries.contains(level) ? entries[level] : "not run") + " |";
    text += "\n";
  }
  return "## Where it fails\n\nThis is for the test as it was first written.\n\n" + text + "\n";
}

std::string side_by_side(const Background& background) {
  const Strings good = split(background.good_assembly, "\n");
  const Strings bad = split(background.bad_assembly, "\n");
  if (good.empty() || bad.empty() || good == bad) return {};
  const std::string heading = "## Assembly\n\nThe good code is from " + background.good_build + ".";
  if (std::max(good.size(), bad.size()) > kMostAssemblyLines)
    return heading + " It is in good.s, and the bad in bad.s.\n\n";
  Table table{{"good", "| bad"}};
  for (std::size_t i = 0; i < std::max(good.size(), bad.size()); ++i) {
    const auto line = [&](const Strings& side) {
      return i >= side.size() ? "" : (side[i].ends_with(':') ? "" : "  ") + side[i].substr(0, kMostAssemblyColumns);
    };
    table.push_back({line(good), "| " + line(bad)});
  }
  return heading + "\n\n" + block(align_columns(table));
}

}  // namespace

std::string level_of(const Pipeline& pipeline) {
  return (pipeline.optimises ? fmt::format("opt -{}, ", pipeline.flag()) : "") +
         fmt::format("llc -O{}", pipeline.level);
}

std::string bug_report(const Repro& repro, const Background& background, const fs::path& directory) {
  const Trace& trace = repro.trace;
  const CellSetup& setup = *trace.setup;
  const Blame& blamed = background.blamed;
  std::string text = title_of(repro, blamed);
  if (!blamed.pass.empty()) {
    text += fmt::format(
        "Bisecting with `-opt-bisect-limit` leads to {} in {}: the test passes up to that pass, and fails from it "
        "on.\n",
        code(blamed.pass), blamed.tool());
  }
  if (!background.history.empty()) text += "It is " + background.history + ".\n";
  for (const auto& remark : background.remarks) text += remark + "\n";
  text += text.ends_with("\n\n") ? "## To reproduce\n\n" : "\n## To reproduce\n\n";
  std::size_t room = kMostQuotedBytes;
  const auto quote = [&](const std::string& name, const std::string& contents) {
    const bool fits = contents.size() <= room;
    text += code(name) + (fits ? ":\n\n" + block(contents, language_for(name)) : " is attached.\n\n");
    if (fits) room -= contents.size();
  };
  if (!background.source.empty()) quote(background.source_name, background.source);
  std::string outcome = expected_and_actual(trace.result);
  for (const auto& [name, original] : repro.script.sources) {
    const std::string contents = read_file(directory / name);
    quote(name, contents);
    // Taking directives out moves the lines.
    if (contents == read_file(original))
      outcome = replace_all(outcome, " " + original.filename().string() + ":", " " + name + ":");
  }
  if (trace.result.kinds().contains(FailureKind::output)) {
    quote("expected.txt", read_file(directory / "expected.txt"));
    if (const auto& output = trace.expectation.output)
      outcome = replace_all(outcome, " " + output->file.filename().string() + " ", " expected.txt ");
  }
  if (!repro.script.data.empty())
    text += "It opens these files, which are attached:\n\n" + block(join(repro.script.data, "\n"));
  text += block(join(repro.script.commands, "\n"), "sh") + call_of(trace) + outcome;
  text += matrix_of(background.elsewhere) + side_by_side(background);

  Strings versions;
  if (!trace.module.value().ir_files().empty()) versions.push_back("LLVM " + trace.result.llvm);
  const std::string& front_end = background.front_end.empty() ? trace.result.front_end : background.front_end;
  if (!front_end.empty()) versions.push_back(front_end + " (made the IR)");
  if (!trace.result.jit_linker.empty()) versions.push_back(trace.result.jit_linker + " (driven by crossgate-jit-link)");
  if (trace.objects) versions.push_back(setup.toolchain().gcc_version);
  if (trace.image && !trace.runner.empty()) versions.push_back(runner_version(setup.target()));
  return text + "## Versions\n\n" + block(join(versions, "\n")) +
         "The attached run.sh does all this. It exits 1 while the fault is there and 0 once it is fixed, so it suits "
         "`git bisect run`.\n";
}

}  // namespace crossgate
