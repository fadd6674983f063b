#include "harness/build/source_compiler.h"

#include <fmt/core.h>

#include "harness/build/libraries.h"
#include "harness/cases/languages.h"
#include "toolchains/llvm/compile.h"
#include "toolchains/messages/front_end.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr const char* kOutput = "module.ll";

/// As a front end only: it leaves optimising to the cell's pipeline.
Strings clang_command(const fs::path& source, const ProduceRequest& request) {
  // Code is made small by attributes that only the front end gives.
  const char* level = request.place.pipeline.size != 0 ? "-O{opt}" : "-O2";
  Strings argv{find_front_end(find_clang, request.place),
               "--target={triple}",
               level,
               "-Xclang",
               "-disable-llvm-passes",
               "-fPIC"};
  append(argv, {"-gline-tables-only", "-fdebug-prefix-map=" + (source.parent_path() / "").string() + "=",
                "-fdebug-compilation-dir=."});
  append(argv,
         {"-S", "-emit-llvm", "-x", language_of(source) == Language::c ? "c" : "c++", "{input}", "-o", "{output}"});
  append(argv, file_macro_flags(*request.source, source));
  append(argv, clang_flags_to_match_gcc(request.target()));
  const CompileConfig config = request.config;
  if (!config.cpu().empty()) append(argv, {"-Xclang", "-target-cpu", "-Xclang", config.cpu()});
  for (const auto& feature : split(config.options.features, ","))
    append(argv, {"-Xclang", "-target-feature", "-Xclang", feature});
  return argv;
}

Strings flang_command(const ProduceRequest& request, const std::vector<CompiledSource>& beside) {
  Strings argv{find_front_end(find_flang, request.place),
               "--target={triple}",
               "-O0",
               "-fPIC",
               "-S",
               "-emit-llvm",
               "{input}",
               "-o",
               "{output}"};
  for (const CompiledSource& other : beside) argv.push_back("-I" + other.file.parent_path().string());
  return argv;
}

Strings command_for(const fs::path& source, const FrontEndOptions& front_end, const ProduceRequest& request,
                    const std::vector<CompiledSource>& beside) {
  Strings argv = front_end.compiler;
  if (argv.empty()) {
    argv = language_of(source) == Language::fortran ? flang_command(request, beside) : clang_command(source, request);
    if (!request.fuses_multiplications) argv.emplace_back("-ffp-contract=off");
  }
  std::map<std::string, std::string> values{{"{input}", source}};
  for (const auto& [pattern, triple] : request.target().front_end_triples) {
    if (matches_any({pattern}, fs::path(argv[0]).filename())) values["{triple}"] = triple;
  }
  // A NUL cannot be in a path, so it stands for the output until there is a directory for that.
  values["{output}"] = '\0';
  argv = fill_in(argv, request.place, values);
  append(argv, front_end.flags);
  const auto program =
      find_program(contains(argv[0], "/") ? (front_end.compiler_directory / argv[0]).string() : argv[0]);
  if (!program) throw EnvironmentError("the compiler " + argv[0] + " was not found");
  argv[0] = *program;
  return argv;
}

/// In a directory of its own, where files that it leaves cannot disturb another run.
SharedWork::FrontEndRun run_front_end(Strings argv, bool is_served, const Limits& limits, const Workplace& workplace) {
  SharedWork::FrontEndRun made{std::make_unique<TemporaryDirectory>(workplace.toolbox.scratch())};
  const fs::path output = made.directory->path() / kOutput;
  for (auto& word : argv) word = replace_all(word, {"\0", 1}, output.string());
  const Command command{.argv = argv, .directory = output.parent_path(), .under_test = true};
  made.finished = is_served ? workplace.tools().run(command, limits, output) : run(command, limits);
  made.finished.output = replace_all(made.finished.output, (output.parent_path() / "").string(), "");
  return made;
}

/// A shell or a loader gives these statuses when it cannot start a program.
bool could_not_start(const Exit& exit) {
  return exit.how == Exit::How::exited && (exit.number == 126 || exit.number == 127);
}

/// Throws if it says nothing about the code.
void blame_machine(const std::string& name, const Finished& finished, const std::string& printed,
                   const Target& target) {
  const Exit& exit = finished.exit;
  if (finished.ran_out_of_space()) throw EnvironmentError(name + " had no room to write");
  if (could_not_start(exit) || exit.was_killed())
    throw EnvironmentError(fmt::format("{} could not run: it {}: {}", name, exit.text(), headline(printed)));
  if (const std::string line = exit.passed_limit() ? "" : unknown_target_in(printed, target.triple); !line.empty())
    throw EnvironmentError(fmt::format("{} cannot compile for {}: {}", name, target.name, line));
}

}  // namespace

std::string find_front_end(std::string (*find)(const Llvm&), const Place& place) try {
  return find(place.oldest_llvm != nullptr ? *place.oldest_llvm : *place.llvm);
} catch (const EnvironmentError&) {
  return find(*place.llvm);
}

Built<CompiledSource> compile_one_source(const fs::path& source, const std::string& shown,
                                         const FrontEndOptions& front_end, const ProduceRequest& request,
                                         const Workplace& workplace, const std::vector<CompiledSource>& beside) {
  const bool is_built_in = front_end.compiler.empty();
  if (is_built_in && !has_front_end(source)) throw InputError({shown}, "no compiler is named for it");
  const Strings argv = command_for(source, front_end, request, beside);
  const bool is_served = is_built_in && language_of(source) != Language::fortran && !workplace.is_plain;
  const auto& [directory, finished] = workplace.shared.front_end_runs.get(
      {argv, is_served}, [&] { return run_front_end(argv, is_served, request.limits, workplace); });
  const Exit& exit = finished.exit;
  const std::string name = fs::path(argv[0]).filename();
  if (exit.ok()) {
    if (!fs::exists(directory->path() / kOutput))
      throw InputError({shown}, name + " succeeded but did not write {output}");
    return CompiledSource{directory->path() / kOutput, argv[0]};
  }
  const std::string printed = replace_all(workplace.tidy(finished.output), source.string(), shown);
  blame_machine(name, finished, printed, request.target());
  const FrontEndReport report(printed);
  if (is_built_in && exit.how == Exit::How::exited && exit.number == 1 && !report.crashed) {
    if (language_of(source) == Language::cxx && report.lacks_header) require_cxx_library(request.target());
    if (!report.mistake.empty()) throw SourceRefused(report.mistake);
    throw InputError(headline(printed));
  }
  const FailureKind kind = exit.how == Exit::How::out_of_time ? FailureKind::timeout : FailureKind::compile;
  Failure failure = tool_failure(kind, fmt::format("{} {}: ", name, exit.text()), headline(printed));
  failure.tool_end = report.crashed ? Failure::ToolEnd::crashed : Failure::ToolEnd::stopped;
  return BuildFailure{ended_by(exit, failure), printed};
}

}  // namespace crossgate
