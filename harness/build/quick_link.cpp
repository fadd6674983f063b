// The list of what is known to be the same in a bare shared object as in a program, or in a shared object that gcc
// linked. Whatever is not named here is linked the plain way. Among the things that do differ are thread-local storage,
// constructors, property notes such as BTI's, the large code models, and all of libc that known_libc.cpp does not list.
// An object for another ABI needs no entry here, since the loader refuses it.
#include "harness/build/glue.h"
#include "harness/build/jit_link.h"
#include "harness/build/link.h"

namespace crossgate {
namespace {

/// Far below the reach of any target's small code model.
constexpr std::uint64_t kLargestSection = 16 << 20;

bool is_plain_section(const Section& section) {
  // Each may have a dot and more after it.
  static const std::set<std::string_view> known{".text", ".rodata", ".data", ".bss",  ".srodata",  ".sdata",
                                                ".sbss", ".toc",    ".opd",  ".got2", ".eh_frame", ".ARM"};
  const std::string_view family = std::string_view(section.name).substr(0, section.name.find('.', 1));
  return known.contains(family) && !section.thread_local_data && section.size <= kLargestSection;
}

bool is_plain_import(const std::string& symbol, const GuestToolchain& toolchain) {
  static const std::set<std::string> stateless{"memcpy", "memmove", "memset", "memcmp", "bcmp",
                                               "strlen", "strcmp",  "abort",  "raise"};
  // Of the runtime's functions, some need flushes to be wrapped at the link, and two go deep into libc.
  if (symbol.starts_with("crossgate_code_") || symbol == "crossgate_qsort" || symbol == "crossgate_threads")
    return false;
  return stateless.contains(symbol) || symbol.starts_with("__aeabi_mem") ||
         symbol.starts_with("__aeabi_unwind_cpp_pr") || toolchain.provides(symbol);
}

bool is_plain_object(const ElfFile& object, const Entry& entry, bool is_program, const GuestToolchain& toolchain) {
  const auto is_plain_symbol = [&](const Symbol& symbol) {
    if (!symbol.defined || !symbol.global) return !symbol.indirect;
    return !symbol.indirect && !toolchain.is_taken(symbol.name, is_program) &&
           (symbol.visible || symbol.name != entry.symbol);
  };
  return object.declines_executable_stack && std::ranges::all_of(object.sections, is_plain_section) &&
         std::ranges::all_of(object.symbols, is_plain_symbol);
}

bool has_plain_options(const LinkRequest& request) {
  return request.options.arguments.empty() && request.options.linker.empty() && request.counted.empty();
}

}  // namespace

std::optional<Image> link_quickly(const LinkRequest& request, const Entry& entry, const Workplace& workplace) {
  const Objects& objects = request.objects;
  const GuestToolchain& toolchain = workplace.toolbox.toolchain(request.target());
  const bool is_program = request.mode() == LinkMode::program;
  const auto is_plain = [&](const Objects::Object& object) {
    return is_plain_object(object.elf, entry, is_program, toolchain);
  };
  if (!has_plain_options(request) || !objects.archives.empty() || !std::ranges::all_of(objects.files, is_plain))
    return std::nullopt;

  std::optional<Image> in_jit;
  if (is_jit(request.mode())) {
    Built<Image> linked = link_in_jit(request, workplace);
    if (std::holds_alternative<BuildFailure>(linked)) return std::nullopt;
    in_jit = std::get<Image>(std::move(linked));
  }
  Image image{.path = workplace.file(".quick.so"), .form = LinkMode::shared, .command = toolchain.bare_linker};
  Strings& argv = image.command;
  append(argv, {"-o", image.path});

  // A program binds its own symbols to itself.
  if (is_program) argv.emplace_back("-Bsymbolic");
  append(argv, in_jit ? library_inputs(*in_jit, request, workplace) : objects.paths());
  if (entry.kind == guest::ENTRY_C) argv.push_back(driver_for(request.call.value(), toolchain));
  // A program that loads a shared object has used libc already.
  const auto is_known_libc = [&](const std::string& name) { return is_program && toolchain.known_libc.contains(name); };
  for (const auto& name : objects.undefined()) {
    if (is_plain_import(name, toolchain)) continue;
    if (is_known_libc(name)) {
      image.wants_fresh_libc = true;
    } else if (!name.starts_with("__")) {
      return std::nullopt;
    } else if (argv.back() != toolchain.libgcc) {
      argv.push_back(toolchain.libgcc);
    }
  }
  if (image.wants_fresh_libc) append(argv, toolchain.libc_stand_ins);
  const Finished finished = workplace.tools().run({.argv = argv}, request.limits, image.path);
  if (!finished.exit.ok() || !finished.output.empty()) return std::nullopt;

  // What came from libgcc is held to the list too.
  image.elf = read_elf(image.path);
  const auto is_known = [&](const std::string& versioned) {
    const std::string name = versioned.substr(0, versioned.find('@'));
    return is_plain_import(name, toolchain) || (image.wants_fresh_libc && is_known_libc(name));
  };
  if (image.elf.executable_stack || !std::ranges::all_of(image.elf.imports(), is_known)) return std::nullopt;
  return in_jit ? with_library(*in_jit, image) : image;
}

}  // namespace crossgate
