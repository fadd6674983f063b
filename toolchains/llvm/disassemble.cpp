#include "toolchains/llvm/disassemble.h"

#include <fmt/core.h>

#include "toolchains/llvm/install.h"
#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

/// They go on one command line.
constexpr std::size_t kMostDemangled = 512;

Strings tidy_lines(std::string_view listing) {
  Strings lines = split(listing, "\n");
  for (std::string& line : lines) line = join(split(line, " \t"), " ");
  return lines;
}

}  // namespace

std::string disassemble_first(const Target& target, std::span<const std::uint8_t> bytes, const fs::path& directory) {
  const fs::path input = directory / "fault.txt";
  const fs::path output = directory / "fault.s";
  std::string text;
  for (const std::uint8_t byte : bytes) text += fmt::format("{:#04x} ", byte);
  write_file(input, text);
  const Finished finished = run({.argv = {linked_llvm().tool("llvm-mc"), "--disassemble", "-triple=" + target.triple,
                                          "-mattr=" + target.every_feature, input, "-o", output}});
  // It skips what it cannot read, with a warning that gives the column.
  if (!finished.exit.ok() || contains(finished.output, ":1:1: warning: invalid")) return {};
  for (const std::string& line : tidy_lines(read_file(output))) {
    if (!line.starts_with('.')) return line;
  }
  return {};
}

Strings disassemble_object(ToolRunner& tools, const fs::path& object) {
  const Finished finished =
      tools.run({.argv = {linked_llvm().tool("llvm-objdump"), "-d", "--no-show-raw-insn", "--no-leading-addr", object}},
                {.kept_output = Limits().output});
  if (!finished.exit.ok()) throw EnvironmentError("llvm-objdump " + finished.exit.text() + ": " + finished.output);
  return tidy_lines(finished.output);
}

Strings demangle(ToolRunner& tools, Strings symbols) {
  std::vector<std::string*> mangled;
  Strings argv{linked_llvm().tool("llvm-cxxfilt"), "--no-strip-underscore"};
  for (std::string& symbol : symbols) {
    if (matches_any({"_[ZRD]*"}, symbol) && argv.size() < kMostDemangled)
      argv.push_back(*mangled.emplace_back(&symbol));
  }
  const Strings names = mangled.empty() ? Strings() : split(tools.run({.argv = argv}, {}).output, "\n");
  for (std::size_t i = 0; names.size() == mangled.size() && i < names.size(); ++i) *mangled[i] = names[i];
  return symbols;
}

}  // namespace crossgate
