#include "toolchains/llvm/compile.h"

#include <fmt/core.h>

#include <array>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

using Cause = CompileFailure::Cause;

Command with_files(Strings argv, const fs::path& input, const fs::path& output) {
  append(argv, {input, "-o", output});
  return {.argv = argv, .environment = kLlvmEnvironment};
}

/// LLVM ignores a processor or feature that it does not know, and the cell would then test something else.
std::optional<CompileFailure> unknown_option(const std::string& output, const CompileConfig& config) {
  for (const auto& line : split(output, "\n")) {
    const std::string name = line.substr(1, line.find('\'', 1) - 1);
    if (contains(line, "is not a recognized") &&
        (name == config.options.cpu || has(split(config.options.features, ","), name))) {
      return CompileFailure{Cause::bad_setup, fmt::format("LLVM {} does not know '{}' on {}", config.llvm->version,
                                                          name, config.target->name)};
    }
  }
  return std::nullopt;
}

/// The same command on an empty module tells a bad option from a bad file.
std::optional<CompileFailure> blame_input(const Strings& command, const std::string& printed,
                                          const CompileConfig& config, const IrFile& input) {
  const std::string llvm = "LLVM " + config.llvm->version;
  Strings empty_command = command;
  if (config.triple_for(input) == input.triple) empty_command.push_back("-mtriple=" + input.triple);
  const Finished empty = run(with_files(empty_command, "/dev/null", "/dev/null"), config.limits);
  if (!empty.exit.ok() && (empty.exit.how == Exit::How::exited || contains(empty.output, "LLVM ERROR"))) {
    return CompileFailure{Cause::bad_setup,
                          fmt::format("{} of {} cannot be run this way: {}", fs::path(command[0]).filename().string(),
                                      llvm, headline(empty.output)),
                          printed};
  }
  const Finished read =
      run(with_files({config.llvm->tool("opt"), "-passes=verify"}, input.path, "/dev/null"), config.limits);
  if (read.exit.ok() || (read.exit.how != Exit::How::exited && !contains(read.output, "Broken module found")))
    return std::nullopt;
  const std::string output = replace_all(read.output, input.path.string(), input.shown);
  return CompileFailure{Cause::unreadable, fmt::format("{} cannot read {}: {}", llvm, input.shown, headline(output)),
                        output};
}

CompileFailure explain(const Strings& command, const Finished& finished, const CompileConfig& config,
                       const IrFile& input) {
  const std::string tool = fs::path(command[0]).filename();
  const std::string output = replace_all(finished.output, input.path.string(), input.shown);
  const Exit& exit = finished.exit;
  if (finished.ran_out_of_space()) {
    throw EnvironmentError(tool + " could not write its output: " + headline(output));
  }
  if (exit.passed_limit())
    return {exit.how == Exit::How::out_of_time ? Cause::hung : Cause::crashed, tool + " " + exit.text(), output};
  if (exit.was_killed()) return {Cause::killed, tool + " " + exit.text() + " from outside", output};
  if (!config.is_screening || exit.how == Exit::How::exited) {
    if (auto failure = blame_input(command, output, config, input)) return *failure;
  }
  if (exit.how == Exit::How::exited || contains(output, "LLVM ERROR")) {
    return {Cause::refused, tool + " stopped: ", output, exit, headline(output)};
  }
  const std::string words = headline(output);
  return {
      Cause::crashed,
      fmt::format("{} crashed with {}{}", tool, signal_name(static_cast<int>(exit.number)), words.empty() ? "" : ": "),
      output, exit, words};
}

}  // namespace

std::optional<CompileFailure> compile_ir(ToolRunner& tools, const CompileConfig& config, const IrFile& input,
                                         const fs::path& output, OutputForm form) {
  const auto step = [&](Strings command, const char* flag, const fs::path& from,
                        const fs::path& to) -> std::optional<CompileFailure> {
    if (flag != nullptr) command.emplace_back(flag);
    fs::remove(to);
    const Command whole = with_files(command, from, to);
    const Finished finished =
        config.is_screening ? tools.run_once(whole, config.limits) : tools.run(whole, config.limits, to);
    if (auto failure = unknown_option(finished.output, config)) return failure;
    if (!finished.exit.ok()) return explain(command, finished, config, input);
    if (!fs::exists(to))
      return CompileFailure{Cause::bad_setup, command[0] + " succeeded but wrote nothing", finished.output};
    return std::nullopt;
  };
  if (form == OutputForm::optimised_ir) return step(opt_command(config, input), "-S", input.path, output);
  fs::path source = input.path;
  if (config.pipeline.optimises) {
    source = output.string() + ".bc";
    if (auto failure = step(opt_command(config, input), nullptr, input.path, source)) return failure;
  }
  return step(llc_command(config, input), form == OutputForm::object ? "-filetype=obj" : "-filetype=asm", source,
              output);
}

}  // namespace crossgate
