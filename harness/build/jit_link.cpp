#include "harness/build/jit_link.h"

#include <fmt/core.h>

#include "harness/build/glue.h"

namespace crossgate {
namespace {

/// No program, library or stack lies in the gigabytes from here up, natively or under QEMU. libgcc would take the
/// unwind table of a function at a multiple of 4 GiB for that of a deleted one.
constexpr std::uint64_t kBase = 0x4'0010'0000;
constexpr std::uint64_t kBaseIn32Bits = 512 << 20;
constexpr std::int64_t kLargestGapIn32Bits = 64 << 20;
constexpr int kCouldNotLink = 125;
constexpr std::string_view kCutMark = "cut: ";

BuildFailure explain(const Finished& finished, const LinkRequest& request, const Workplace& workplace) {
  const std::string linker = jit_linker_of(request.mode());
  const std::string output = workplace.tidy(finished.output);
  const Exit& exit = finished.exit;
  if (exit.was_killed() || (exit.how == Exit::How::exited && exit.number >= kCouldNotLink))
    throw EnvironmentError(fmt::format("{} could not run: it {}: {}", linker, exit.text(), headline(output)));
  const std::string words = replace_all(headline(output), "LLVM ERROR: ", "");
  return {tool_failure(FailureKind::link, linker + ": ", words.empty() ? "it " + exit.text() : words), output};
}

/// JITLink leaves the rest to the runtime of ORC's platform.
bool needs_thread_runtime(const Image& image, const Objects& objects) {
  const auto has_variables = [](const Objects::Object& object) {
    return object.is_under_test && std::ranges::any_of(object.elf.sections, &Section::thread_local_data);
  };
  const auto finds_variables = [](const std::string& name) { return name.starts_with("__tls"); };
  return std::ranges::any_of(objects.files, has_variables) || std::ranges::any_of(image.elf.imports(), finds_variables);
}

}  // namespace

std::string jit_linker_of(LinkMode mode) {
  if (!is_jit(mode)) return {};
  return fmt::format("{} of LLVM {}", mode == LinkMode::jitlink ? "JITLink" : "RuntimeDyld", linked_llvm().version);
}

JitCommand jit_command(const LinkRequest& request) {
  const Target& target = request.target();
  const LinkMode mode = request.mode();
  const bool is_narrow = target.pointer_bytes == 4;
  if (is_narrow && request.options.jit_gap > kLargestGapIn32Bits)
    throw InputError({request.shown}, "jit-gap is at most 64M on " + target.name + ", whose addresses have 32 bits");
  Strings reaches;
  for (const auto& [type, rule] : target.relocation_reaches) reaches.push_back(type + "=" + rule);
  JitCommand command{{name_of(mode), fmt::format("{:#x}", is_narrow ? kBaseIn32Bits : kBase),
                      fmt::format("{:#x}", request.options.jit_gap),
                      mode == LinkMode::rtdyld ? join(reaches, ",") : ""}};
  for (const Objects::Object& object : request.objects.files) {
    if (object.is_under_test) command.objects.push_back(object.path);
  }
  return command;
}

Strings JitCommand::argv(const fs::path& output) const {
  Strings words{helper_directory() / "crossgate-jit-link"};
  append(words, options);
  words.push_back(output);
  append(words, objects);
  return words;
}

Built<Image> link_in_jit(const LinkRequest& request, const Workplace& workplace) {
  Image image{.path = workplace.file("image.jit"), .form = request.mode()};
  Image::Jit& jit = image.jit.emplace(Image::Jit{.linker = jit_command(request)});
  const Finished finished = workplace.tools().run({.argv = jit.linker.argv(image.path)}, request.limits, image.path);
  if (!finished.exit.ok()) return explain(finished, request, workplace);
  for (const std::string_view line : lines_of(finished.output)) {
    if (line.starts_with(kCutMark)) jit.cuts.emplace_back(line.substr(kCutMark.size()));
  }
  image.elf = read_elf(image.path);
  if (needs_thread_runtime(image, request.objects)) {
    throw InputError({request.shown},
                     "its thread-local variables need ORC's runtime, which crossgate does not load; "
                     "--llc-arg=-emulated-tls compiles them as LLJIT does without it");
  }
  return image;
}

Strings library_inputs(const Image& in_jit, const LinkRequest& request, const Workplace& workplace) {
  Strings inputs{import_table_for(in_jit.elf, workplace.toolbox.toolchain(request.target()))};
  for (const Objects::Object& object : request.objects.files) {
    if (!object.is_under_test) inputs.push_back(object.path);
  }
  inputs.push_back(in_jit.path.string() + ".ld");
  return inputs;
}

Image with_library(Image in_jit, const Image& library) {
  in_jit.jit.value().library = library.path;
  in_jit.command = library.command;
  in_jit.notes = library.notes;
  in_jit.may_use_files = library.may_use_files;
  in_jit.libraries = library.libraries;
  in_jit.elf.executable_stack = library.elf.executable_stack;
  // The library's addresses are offsets, and so far below the JIT's.
  append(in_jit.elf.symbols, library.elf.symbols);
  return in_jit;
}

}  // namespace crossgate
