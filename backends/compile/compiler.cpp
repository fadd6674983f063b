#include "backends/compile/compiler.h"

#include <fmt/core.h>

#include "backends/compile/stock_tools.h"
#include "toolchains/system/cache.h"
#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

/// A worker is replaced after this many modules, which bounds whatever LLVM leaks.
constexpr int kModulesPerWorker = 1000;
constexpr std::size_t kFieldsPerFinding = 6;

const Strings kFindingNames{"repeated-alloca", "guarded-alloca", "restored-alloca",      "sized-alloca",
                            "late-alloca",     "recursion",      "unordered-cache-load", "trampoline"};

}  // namespace

std::string Pipeline::name() const { return fmt::format("{}O{}", optimises ? "opt-" : "", level); }

std::optional<Pipeline> Pipeline::named(std::string_view name) {
  for (const bool optimises : {false, true}) {
    for (int level = optimises ? 1 : 0; level <= 3; ++level) {
      if (Pipeline{optimises, level}.name() == name) return Pipeline{optimises, level};
    }
  }
  return std::nullopt;
}

std::string CompileConfig::features() const { return join(split(target->features + "," + options.features, ","), ","); }

// LLVM chases pointers all over its heap, so huge pages spare it many misses of the TLB.
Compiler::Compiler()
    : worker_({.argv = {helper_directory() / "crossgate-llvm"}, .environment = {"MIMALLOC_LARGE_OS_PAGES=1"}}) {}

Strings Compiler::ask(const Strings& request) {
  auto reply = worker_.ask(request, {});
  auto* answer = std::get_if<Server::Answer>(&reply);
  return answer != nullptr ? std::move(answer->fields) : Strings{};
}

IrFile Compiler::open(const fs::path& path, const std::string& shown, const fs::path& scratch) {
  const std::string bytes = read_text(path);
  IrFile file{fs::absolute(path), shown, !is_bitcode(bytes)};
  file.has_trampolines = contains(bytes, "llvm.init.trampoline");
  if (!file.is_text) {
    const Strings header = ask({"header", file.path});
    if (header.empty()) throw InputError({shown}, "this is damaged or unknown bitcode: its target cannot be read");
    file.triple = header[0];
    file.names_layout = !header[1].empty();
    return file;
  }
  file.triple = target_property(bytes, "triple");
  file.names_layout = !target_property(bytes, "datalayout").empty();
  // LLVM takes a byte order mark for IR.
  if (bytes.size() != fs::file_size(path)) {
    file.path = scratch / (fingerprint(bytes) + ".ll");
    save_file(file.path, bytes);
  }
  return file;
}

std::optional<CompileFailure> Compiler::compile(const CompileConfig& config, const IrFile& input,
                                                const fs::path& output, Form form) {
  // LLVM's options are global to a process, so they would reach the cells that follow.
  const bool plain = config.options.llc_arguments.empty() && config.options.opt_arguments.empty();
  if (config.llvm->linked && plain && form == Form::object) {
    if (++compiled_ % kModulesPerWorker == 0) worker_.stop();
    const auto reply =
        worker_.ask({"compile", input.path, output, config.target->triple, config.cpu(), config.features(),
                     config.target->abi, std::to_string(config.pipeline.level), config.pipeline.optimises ? "opt" : ""},
                    config.limits);
    const auto* answer = std::get_if<Server::Answer>(&reply);
    if (answer != nullptr && !answer->fields.empty() && answer->output.empty()) return std::nullopt;
    const auto* ended = std::get_if<Finished>(&reply);
    if (ended != nullptr && ended->exit.how >= Exit::How::out_of_time) {
      return CompileFailure{CompileFailure::Cause::hung, "LLVM " + ended->exit.text(), ended->output};
    }
  }
  return compile_with_stock_tools(config, input, output, form);
}

std::vector<IrFact> Compiler::inspect(const IrFile& file) {
  const Strings rows = ask({"inspect", file.path});
  if (rows.empty() || rows[0] != "ok") {
    throw InputError({file.shown, rows.empty() ? 0 : parse_number<int>(rows[1]).value_or(0)},
                     fmt::format("LLVM {} cannot read this: {}", linked_llvm().version,
                                 rows.empty() ? "it is not valid IR" : rows[2]));
  }
  const std::string text = file.is_text && rows.size() > 1 ? read_file(file.path) : "";
  std::vector<IrFact> findings;
  for (std::size_t row = 1; row + kFieldsPerFinding <= rows.size(); row += kFieldsPerFinding) {
    IrFact finding{
        .what = static_cast<IrFact::What>(std::ranges::find(kFindingNames, rows[row]) - kFindingNames.begin()),
        .function = rows[row + 1],
        .block = rows[row + 2],
        .instruction = std::string(trim(rows[row + 4].substr(0, rows[row + 4].find(", !"))))};
    const bool is_trampoline = finding.what == IrFact::What::trampoline;
    const std::string& detail = rows[row + 5];
    int line = 0;
    if (is_trampoline || finding.what <= IrFact::What::late_alloca) {
      line = find_line(text, finding.function, is_trampoline ? "@llvm.init.trampoline" : "alloca",
                       parse_number<int>(rows[row + 3]).value_or(0));
    }
    finding.place = Origin{file.shown, line}.text();
    if (is_trampoline) finding.trampoline_bytes = parse_number<int>(detail);
    if (!is_trampoline && !detail.empty()) finding.place += " (from " + detail + ")";
    findings.push_back(std::move(finding));
  }
  return findings;
}

std::optional<Prototype> Compiler::prototype(const IrFile& file, const std::string& function) {
  const Strings fields = ask({"prototype", file.path, function});
  if (fields.empty()) return std::nullopt;
  Prototype found{fields[0]};
  for (std::size_t at = 1; at + 3 <= fields.size(); at += 3)
    found.parameters.push_back({fields[at], fields[at + 1], !fields[at + 2].empty()});
  return found;
}

std::string Compiler::disassemble(const Target& target, const std::string& hexadecimal) {
  const Strings answer = ask({"disassemble", target.triple, target.every_feature, hexadecimal});
  return answer.empty() ? "" : join(split(answer[0], " \t"), " ");
}

}  // namespace crossgate
