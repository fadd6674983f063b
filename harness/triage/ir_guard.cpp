#include "harness/triage/ir_guard.h"

#include <utility>

#include "toolchains/llvm/compile.h"

namespace crossgate {

std::optional<std::string> rewrite_ir(const Llvm& llvm, const char* tool, const Strings& arguments,
                                      const Strings& texts, Session& session) {
  const TemporaryDirectory directory(session.toolbox.scratch());
  Strings argv{llvm.tool(tool), "-S"};
  append(argv, arguments);
  for (const auto& text : texts) {
    argv.push_back(directory.path() / std::to_string(argv.size()));
    write_file(argv.back(), text);
  }
  const fs::path output = directory.path() / "output.ll";
  append(argv, {"-o", output});
  if (!session.toolbox.tools(false).run({.argv = argv, .environment = kLlvmEnvironment}, {}, output).exit.ok())
    return std::nullopt;
  std::string kept;
  const std::string written = read_file(output);
  for (const std::string_view line : lines_of(written)) {
    // The tool has named the module after our scratch file.
    if (!line.starts_with(';') && !line.starts_with("source_filename") && !(line.empty() && kept.empty()))
      kept.append(line).push_back('\n');
  }
  return kept;
}

IrGuard::IrGuard(const std::string& text, const Llvm& llvm, Session& session) {
  const TemporaryDirectory directory(session.toolbox.scratch());
  write_file(directory.path() / "module.ll", text);
  // LLVM's lint knows many mistakes, and promoting allocas turns a read of unwritten memory into an undefined value.
  const Command lint{.argv = {llvm.tool("opt"), "-S", "-passes=function(lint,sroa)", directory.path() / "module.ll"},
                     .environment = kLlvmEnvironment};
  const Finished finished = session.toolbox.tools(false).run(lint, {.kept_output = Limits().output});
  if (!finished.exit.ok()) doubts["unread"] = 1;
  for (const std::string_view line : lines_of(finished.output)) {
    if (line.starts_with("Undefined ")) ++doubts[std::string(line)];
    if (const std::string name = global_in(line);
        !name.empty() && line.starts_with("de") && !name.starts_with("llvm.")) {
      prototypes[name] = prototype_in(line);
      if (line.starts_with("declare")) declared.insert(name);
      may_read_unwritten |= name != "calloc" && matches_any({"*alloc*", "*memalign", "_Zn[wa]*"}, name);
    }
    may_read_unwritten |= contains(line, " = alloca ");
    // Building a vector or a struct starts from an undefined one, and that is harmless.
    if (contains(line, "= shufflevector")) continue;
    bool is_excused = contains(line, "= insert");
    for (const auto& word : split(line, " ,()[]{}<>")) {
      if ((word == "undef" || word == "poison" || word == "unreachable") && !std::exchange(is_excused, false))
        ++doubts[word];
    }
  }
}

bool IrGuard::is_no_worse_than(const IrGuard& earlier, const std::set<std::string>& outside) const {
  const auto is_no_more = [&](const auto& doubt) {
    return earlier.doubts.contains(doubt.first) && doubt.second <= earlier.doubts.at(doubt.first);
  };
  const auto is_kept = [&](const auto& function) {
    const auto& [name, prototype] = function;
    return (!declared.contains(name) && !outside.contains(name)) ||
           (earlier.prototypes.contains(name) && earlier.prototypes.at(name) == prototype);
  };
  return std::ranges::all_of(doubts, is_no_more) && std::ranges::all_of(prototypes, is_kept);
}

}  // namespace crossgate
