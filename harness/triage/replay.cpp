#include "harness/triage/replay.h"

#include <fmt/core.h>

#include <ranges>
#include <utility>

#include "harness/cases/comments.h"
#include "harness/cases/languages.h"
#include "harness/triage/companions.h"
#include "toolchains/system/recipe.h"

namespace crossgate {
namespace {

/// Its plain name, if the PATH leads to the same program.
std::string portable(const fs::path& program, int llvm) {
  const std::string plain = program.filename();
  for (const std::string& name :
       {fmt::format("{}-{}", plain, llvm), fmt::format("{}-{}", plain, linked_llvm().major), plain}) {
    std::error_code unknown;
    if (const auto found = find_program(name); found && fs::equivalent(*found, program, unknown)) return name;
  }
  return program;
}

}  // namespace

Replay::Replay(const Trace& trace, fs::path directory) : setup_(*trace.setup), directory_(std::move(directory)) {
  copy_inputs(trace.module.value());
  const bool is_shared = setup_.place.link_mode != LinkMode::program;
  image = names[setup_.workplace.file(is_shared ? "image.so" : "image")] =
      is_shared ? "built/module.so" : "built/program";
  if (!is_jit(setup_.place.link_mode)) return;
  image = names[setup_.workplace.file("image.jit")] = "built/module.jit";
  names[setup_.workplace.file("image.jit.ld")] = image + ".ld";
}

void Replay::copy_inputs(const Module& module) {
  for (int number = 0; const auto& [file, ir, flags] : module.inputs) {
    std::string extension = number == 0 ? ".o" : extension_of(file);
    if (ir) extension = ir->is_text ? ".ll" : ".bc";
    std::string name = (number == 0 ? "module" : fmt::format("linked{}", number)) + extension;
    ++number;
    if (is_shared_library(file)) {
      // The loader looks for it under the name that it was built with.
      name = file.filename();
      names[file.parent_path()] = "$ORIGIN/..";
    }
    const bool is_source = !ir && has_front_end(file);
    const bool is_text = is_source || (ir && ir->is_text);
    write_file(directory_ / name, is_text ? without_directives(read_text(file)) : read_file(file));
    names[file] = name;
    if (is_text) sources.emplace_back(name, file);
    if (is_source) copy_headers(file, setup_, directory_, fs::copy_options::overwrite_existing);
  }
}

std::string Replay::copy_to_runtime(const fs::path& file, const fs::path& name) {
  if (!std::exchange(has_runtime_, true)) {
    for (const fs::path& header : fs::recursive_directory_iterator(guest_directory())) {
      if (header.extension() == ".h") copy_to_runtime(header, path_within(header, guest_directory()));
    }
  }
  save_file(directory_ / "runtime" / name, read_file(file));
  return "runtime" / name;
}

std::string Replay::unused(const fs::path& name) const {
  std::string chosen = name;
  for (int number = 2; has(std::views::values(names), chosen); ++number)
    chosen = name.parent_path() / fmt::format("{}{}{}", name.stem().string(), number, name.extension().string());
  return chosen;
}

std::string Replay::name_for(const std::string& word) {
  const fs::path path = word;
  if (!path.is_absolute()) return word;
  if (path == guest_directory()) return "runtime";
  if (const fs::path name = path_within(path, guest_directory()); !name.empty()) return copy_to_runtime(path, name);
  if (path == setup_.target().assembly) return copy_to_runtime(path, "target.S");
  if (names.contains(word)) return names.at(word);
  if (const std::vector<Strings> recipe = recipe_of(path); !recipe.empty()) {
    const bool is_cached = !path_within(path, setup_.workplace.toolbox.cache_directory()).empty();
    names[word] = unused(fs::path("built") /
                         (path.filename() == "loader" ? "program" : (is_cached ? path.filename() : "linked.o")));
    for (Strings argv : recipe) {
      if (path.filename() == "core.o" && argv[0] == setup_.toolchain().gcc[0]) append(argv, runtime_sources);
      add_step(line_for(argv));
    }
    return names.at(word);
  }
  if (path.filename() != "glue.c") return word;
  return names[word] = copy_to_runtime(path, fs::path(unused("runtime/glue.c")).filename());
}

std::string Replay::line_for(const Strings& argv) {
  const bool is_gcc = argv[0] == setup_.toolchain().gcc[0];
  const std::string program = fs::path(argv[0]).filename();
  std::string variable = program == "opt" ? "OPT" : (program == "llc" ? "LLC" : "OBJCOPY");
  if (program == "crossgate-jit-link") variable = "JIT_LINK";
  Strings words = is_gcc ? gcc_arguments : Strings();
  for (const auto& word : std::span(argv).subspan(1)) words.push_back(name_for(word));
  typed.push_back(program + replace_all(" " + shell_line(words), " built/", " "));
  return tool(is_gcc ? "GCC" : variable, argv[0]) + " " + shell_line(words);
}

void Replay::add_step(const std::string& line, int status_if_it_fails) {
  steps += fmt::format("step {} || exit {}\n", line, status_if_it_fails);
}

std::string Replay::tool(const std::string& variable, const fs::path& program) {
  if (!has(std::views::keys(tools_), variable)) tools_.emplace_back(variable, program);
  return "\"$" + variable + "\"";
}

std::string Replay::preamble() const {
  std::string text;
  std::string all;
  for (const auto& [variable, program] : tools_) {
    if (variable == "OPT" || variable == "LLC")
      text += fmt::format("[ -z \"$LLVM_BIN\" ] || {0}=${{{0}:-$LLVM_BIN/{1}}}\n", variable, lower_case(variable));
    text += fmt::format("{0}=${{{0}:-{1}}}\n", variable, shell_quote(portable(program, setup_.place.llvm->major)));
    all += " \"$" + variable + "\"";
  }
  return text + "for tool in" + all +
         "; do\n  command -v \"$tool\" >/dev/null || { echo \"$tool was not found\"; exit 2; }\ndone\n"
         "step() { printf '+ %s\\n' \"$*\"; \"$@\"; }\n";
}

}  // namespace crossgate
