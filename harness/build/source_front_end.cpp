#include <fmt/core.h>

#include <csignal>

#include "harness/build/front_ends.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

/// Clang as a front end only: it leaves optimising to the cell's pipeline.
Strings clang_command(const BuildContext& context) {
  Strings argv{find_clang(*context.place.llvm), "--target={triple}", "-O2", "-Xclang", "-disable-llvm-passes", "-fPIC"};
  append(argv, {"-gline-tables-only", "-fdebug-prefix-map=" + (context.source.path.parent_path() / "").string() + "="});
  append(argv, {"-S", "-emit-llvm", "{input}", "-o", "{output}"});
  const CompileConfig config = context.compile_config();
  if (!config.cpu().empty()) append(argv, {"-Xclang", "-target-cpu", "-Xclang", config.cpu()});
  for (const auto& feature : split(config.options.features, ","))
    append(argv, {"-Xclang", "-target-feature", "-Xclang", feature});
  return argv;
}

/// One pass, so that a path which holds "{output}" stays as it is.
std::string fill_in(std::string_view word, const std::map<std::string, std::string>& values) {
  std::string result;
  while (!word.empty()) {
    const auto value = values.find(std::string(word.substr(0, word.find('}') + 1)));
    result += value != values.end() ? value->second : word.substr(0, 1);
    word.remove_prefix(value != values.end() ? value->first.size() : 1);
  }
  return result;
}

Command front_end_command(const BuildContext& context, const fs::path& output) {
  const Settings& settings = context.settings;
  const std::map<std::string, std::string> values{{"{input}", context.source.path},
                                                  {"{output}", output},
                                                  {"{triple}", context.target().triple},
                                                  {"{target}", context.target().name},
                                                  {"{llvm}", context.place.llvm->bin}};
  Strings argv;
  for (const auto& word : settings.compiler.empty() ? clang_command(context) : settings.compiler)
    argv.push_back(fill_in(word, values));
  const auto program =
      find_program(contains(argv[0], "/") ? (settings.compiler_directory / argv[0]).string() : argv[0]);
  if (!program) throw EnvironmentError("the compiler " + argv[0] + " was not found");
  argv[0] = *program;
  // It runs in the cell's own directory, where files that it leaves cannot disturb another cell.
  return {.argv = argv, .directory = context.directory.path(), .under_test = true};
}

/// A shell or a loader gives these statuses when it cannot start a program.
bool could_not_start(const Exit& exit) {
  return exit.how == Exit::How::exited && (exit.number == 126 || exit.number == 127);
}

/// Each compiler has its own words for it.
bool says_unknown_target(const std::string& line, const Target& target) {
  static const Strings complaints{"*unknown triple*",
                                  "*unknown architecture*",
                                  "*no available targets*",
                                  "*unable to get target*",
                                  "*could not find specification for*",
                                  "*target may not be installed*",
                                  "*triple is not supported*"};
  std::string text = replace_all(lower_case(line), target.triple, "triple");
  std::erase_if(text, [](char c) { return contains("'\"`:", {&c, 1}); });
  for (const char* word : {"unsupported", "unrecognized", "unrecognised", "invalid"})
    text = replace_all(text, word, "unknown");
  text = replace_all(text, "target triple", "triple");
  return matches_any(complaints, text);
}

}  // namespace

Built<Module> compile_source(const BuildContext& context) {
  Module module{.expectation = foreign_expectation(context)};
  const Limits& limits = context.settings.limits;
  const fs::path output = context.file("module.ll");
  const Command command = front_end_command(context, output);
  const bool is_clang = context.settings.compiler.empty();
  const Finished finished = is_clang ? context.tools().run(command, limits, output) : run(command, limits);

  const Exit& exit = finished.exit;
  const std::string name = fs::path(command.argv[0]).filename();
  const std::string printed =
      replace_all(context.tidy(finished.output), context.source.path.string(), context.source.shown);
  if (!exit.ok() && finished.ran_out_of_space()) throw EnvironmentError(name + " had no room to write");
  const bool was_killed = exit.how == Exit::How::signalled && has(std::array{SIGKILL, SIGTERM, SIGINT}, exit.number);
  if (could_not_start(exit) || was_killed)
    throw EnvironmentError(fmt::format("{} could not run: it {}: {}", name, exit.text(), headline(printed)));
  for (const auto& line : exit.ok() || exit.passed_limit() ? Strings() : split(printed, "\n")) {
    if (says_unknown_target(line, context.target()))
      throw EnvironmentError(fmt::format("{} cannot compile for {}: {}", name, context.target().name, line));
  }
  if (is_clang && exit.how == Exit::How::exited && exit.number == 1 && !contains(printed, "PLEASE submit"))
    throw InputError(headline(printed));
  if (!exit.ok()) {
    const FailureKind kind = exit.how == Exit::How::out_of_time ? FailureKind::timeout : FailureKind::compile;
    return BuildFailure{ended_by(exit, {kind, fmt::format("{} {}: {}", name, exit.text(), headline(printed))}),
                        printed};
  }
  if (!fs::exists(output)) throw InputError({context.source.shown}, name + " succeeded but did not write {output}");

  const std::string described = "the output of " + name;
  if (is_elf(read_file(output))) {
    fs::rename(output, context.file("module.o"));
    module.inputs.push_back(object_input(context, context.file("module.o"), described));
  } else {
    module.inputs.push_back(ir_input(context, output, "module.ll", described));
  }
  return module;
}

}  // namespace crossgate
