#include "harness/build/guest_toolchain.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>

#include "harness/build/known_libc.h"
#include "toolchains/messages/gcc.h"
#include "toolchains/system/errors.h"
#include "toolchains/system/process.h"
#include "toolchains/system/recipe.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// Change this with the way in which cached files are built, so that older ones are not used.
constexpr const char* kRecipe = "9";
constexpr std::array kLibraries{"libc.so.6", "libm.so.6"};

fs::path start_file(const char* name) { return guest_directory() / "start" / name; }

std::vector<fs::path> source_files(const Target& target) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(guest_directory())) {
    if (!entry.is_directory()) files.push_back(entry);
  }
  std::ranges::sort(files);
  if (!target.assembly.empty()) files.push_back(target.assembly);
  return files;
}

Strings runtime_flags(const Target& target) {
  Strings flags{"-O2",
                "-g1",
                "-fpic",
                "-fvisibility=hidden",
                "-ftls-model=initial-exec",
                "-fno-strict-aliasing",
                "-D_GNU_SOURCE",
                fmt::format("-DSTACK_ALIGNMENT={}", target.stack_alignment),
                fmt::format("-DSAVED_SLOTS={}", target.callee_saved.size()),
                fmt::format("-DHAS_POOL={:d}", target.has_pool)};
  if (!target.program_counter.empty()) flags.push_back("-DPROGRAM_COUNTER=" + target.program_counter);
  if (!target.registers.empty()) flags.push_back("-DREGISTERS=" + target.registers);
  if (target.handlers_mix_threads) flags.emplace_back("-DHANDLERS_MIX_THREADS");
  if (!target.stack_pointer.empty()) flags.push_back("-DSTACK_POINTER=" + target.stack_pointer);
  if (!target.after_indirect_branch.empty()) flags.push_back("-DAFTER_INDIRECT_BRANCH=" + target.after_indirect_branch);
  if (!target.landing_pad_flag.empty()) flags.push_back(target.landing_pad_flag);
  return flags;
}

/// Its sources and headers, less the programs that start it.
std::vector<fs::path> runtime_files(const Target& target) {
  std::vector<fs::path> files = source_files(target);
  std::erase_if(files, [&](const fs::path& file) {
    return file.parent_path() == guest_directory() / "start" || (file.filename() == "pool.c" && !target.has_pool);
  });
  return files;
}

void run_gcc_on_runtime(const Target& target, Strings argv, const Strings& arguments, const fs::path& output) {
  append(argv, runtime_flags(target));
  append(argv, {"-I", guest_directory()});
  append(argv, arguments);
  append(argv, {"-o", output});
  make_file(output, argv);
}

Strings find_bare_linker(const Target& target, Strings gcc) {
  append(gcc, {"-###", "-shared", "-nostdlib", "-fno-use-linker-plugin", "INPUT.o", "-o", "OUTPUT"});
  Strings argv = command_given(run_tool(gcc), "INPUT.o");
  if (argv.empty()) throw EnvironmentError(gcc[0] + " -### does not show how it links");
  argv[0] = find_gcc_program(target, "ld");
  std::erase_if(argv, [](const std::string& word) {
    return has(Strings{"INPUT.o", "-o", "OUTPUT", "--build-id"}, word) || word.starts_with("-L");
  });
  // These spare it large tables and padding, which are a fifth of its time on a small module.
  append(argv, {"--hash-size=31", fmt::format("-zmax-page-size={}", getpagesize())});
  return argv;
}

/// The name alone, if gcc does not find it.
fs::path gcc_file(Strings gcc, const std::string& name) {
  gcc.push_back("-print-file-name=" + name);
  return trim(run_tool(gcc));
}

/// Lists the names that the server and its libraries define between them; those of the libraries' that a program may
/// define for itself alone; and the known ones. If a library cannot be read, all three lists are empty.
void describe_libc(const Target& target, const Strings& gcc, const fs::path& directory) {
  std::set<std::string> shared;
  std::set<std::string> taken;
  Strings known;
  for (const Symbol& symbol : read_elf(directory / "server").symbols) {
    if (symbol.defined && symbol.global) shared.insert(*taken.insert(symbol.name).first);
  }
  for (const std::string library : kLibraries) {
    const fs::path file = gcc_file(gcc, library);
    const ElfFile elf = file.is_absolute() ? read_elf(file) : ElfFile();
    if (!target.matches(elf)) {
      taken.clear();
      known.clear();
      break;
    }
    for (const auto& name : elf.imports()) shared.insert(name);
    for (const LibrarySymbol& symbol : read_library(file)) {
      taken.insert(symbol.name);
      if (symbol.is_looked_up || symbol.is_data) shared.insert(symbol.name);
    }
    append(known, build_stand_in(gcc, file, directory / library));
  }
  Strings free;
  std::ranges::set_difference(taken, shared, std::back_inserter(free));
  write_file(directory / "taken", join(Strings(taken.begin(), taken.end()), "\n"));
  write_file(directory / "free", join(free, "\n"));
  write_file(directory / "known", join(known, "\n"));
}

void build_runtime(const Target& target, const Strings& gcc, const fs::path& directory) {
  // gcc is installed without its C library unless that is asked for.
  find_gcc_library(target, "crt1.o");
  const std::string objcopy = find_gcc_program(target, "objcopy");
  const auto compile = [&](const Strings& arguments, const fs::path& output) {
    run_gcc_on_runtime(target, gcc, arguments, output);
  };
  const fs::path core = directory / "core.o";
  Strings parts{"-r", "-nostdlib"};
  for (const fs::path& file : runtime_files(target)) {
    if (file.extension() != ".h") parts.push_back(file);
  }
  compile(parts, core);
  // Of the debug information only the frames are wanted, and the rest would slow every link.
  make_file(core, {objcopy, "--remove-section=.debug_*", "--remove-section=!.debug_frame", core});
  const fs::path thread_hooks = directory / "thread_hooks.o";
  compile({"-c", start_file("thread_hooks.c")}, thread_hooks);
  compile({start_file("server.c"), core, thread_hooks, "-rdynamic", "-pthread", "-ldl", "-Wl,--no-as-needed", "-lm"},
          directory / "server");
  compile({start_file("warm_up.c"), "-shared", "-nostdlib"}, directory / "warm_up.so");
  // In a whole program the runtime's own names become local, so they cannot clash with the user's.
  compile({"-r", "-nostdlib", "-Wl,--force-group-allocation", start_file("program.c"), core}, directory / "runtime.o");
  make_file(directory / "runtime.o", {objcopy, "--localize-hidden", directory / "runtime.o"});
  write_file(directory / "tools", join(Strings{objcopy, find_gcc_library(target, "libgcc.a"),
                                               gcc_file(gcc, kLibraries[0]).parent_path() / "."},
                                       "\n"));
  write_file(directory / "linker", join(find_bare_linker(target, gcc), "\n"));
  describe_libc(target, gcc, directory);
}

Strings lines_in(const fs::path& file) {
  const std::string text = read_file(file);
  const auto lines = lines_of(text);
  return {lines.begin(), lines.end()};
}

}  // namespace

fs::path guest_directory() { return data_directory() / "guest"; }

GuestToolchain::GuestToolchain(const Target& target, Cache& cache)
    : gcc(find_gcc(target)), gcc_version(version_line(gcc[0])), target_(&target), cache_(&cache) {
  std::string key = kRecipe + identity_of(gcc[0]) + gcc_version + shell_line(gcc) + shell_line(runtime_flags(target)) +
                    join(known_libc_names(), " ");
  for (const fs::path& file : source_files(target)) key += file.filename().string() + fingerprint(read_file(file));
  key_ = fingerprint(key);
  directory_ = cache.get("runtime " + key_, [&](const fs::path& directory) { build_runtime(target, gcc, directory); });
  const Strings tools = lines_in(directory_ / "tools");
  objcopy_ = tools.at(0);
  libgcc = tools.at(1);
  library_directory = tools.at(2);
  bare_linker = lines_in(directory_ / "linker");
  taken_ = lines_in(directory_ / "taken");
  free_in_programs_ = lines_in(directory_ / "free");
  for (const auto& name : lines_in(directory_ / "known")) known_libc.insert(name);
  for (const char* library : kLibraries) libc_stand_ins.push_back(directory_ / library);
  for (const Symbol& symbol : read_elf(runtime()).symbols) {
    if (symbol.defined && symbol.global) runtime_exports.insert(symbol.name);
    if (!symbol.defined && std::ranges::binary_search(taken_, symbol.name)) runtime_imports.insert(symbol.name);
    if (symbol.defined && symbol.function) runtime_functions.insert(symbol.name);
    if (symbol.name == "crossgate_stub") stub_bytes -= static_cast<int>(symbol.address);
    if (symbol.name == "crossgate_stub_end") stub_bytes += static_cast<int>(symbol.address);
  }
}

bool GuestToolchain::provides(const std::string& symbol) const {
  return symbol == ".TOC." || symbol == "_GLOBAL_OFFSET_TABLE_" || runtime_exports.contains(symbol);
}

bool GuestToolchain::is_taken(const std::string& symbol, bool in_program) const {
  if (in_program && std::ranges::binary_search(free_in_programs_, symbol) && !runtime_imports.contains(symbol))
    return false;
  // With a C library whose names could not be read, any may be.
  return taken_.empty() || std::ranges::binary_search(taken_, symbol);
}

void GuestToolchain::rename(const fs::path& from, const fs::path& to, const Renames& renames) const {
  Strings argv{objcopy_, from, to};
  for (const auto& [old_name, new_name] : renames) argv.push_back("--redefine-sym=" + old_name + "=" + new_name);
  make_file(to, argv);
}

fs::path GuestToolchain::glue(const std::string& source, const Renames& renames) const {
  std::string key = key_ + "glue " + source;
  for (const auto& [old_name, new_name] : renames) key += '\0' + old_name + '\0' + new_name;
  return cache_->get(key, [&](const fs::path& directory) {
    write_file(directory / "glue.c", source);
    Strings argv = gcc;
    if (!target_->landing_pad_flag.empty()) argv.push_back(target_->landing_pad_flag);
    append(argv, {"-O2", "-fPIC", "-c", directory / "glue.c", "-o", directory / "glue.o"});
    make_file(directory / "glue.o", argv);
    if (!renames.empty()) rename(directory / "glue.o", directory / "glue.o", renames);
  }) / "glue.o";
}

fs::path GuestToolchain::runtime_for(const std::string& entry) const {
  return cache_->get(key_ + "start " + entry, [&](const fs::path& directory) {
    rename(runtime(), directory / "runtime.o", {{"crossgate_entry", entry}});
  }) / "runtime.o";
}

fs::path GuestToolchain::loader(bool executable_stack) const {
  const std::string stack = executable_stack ? "-Wl,-z,execstack" : "-Wl,-z,noexecstack";
  return cache_->get(key_ + "loader " + stack, [&](const fs::path& directory) {
    run_gcc_on_runtime(
        *target_, gcc,
        {start_file("loader.c"), directory_ / "core.o", thread_hooks(), stack, "-rdynamic", "-pthread", "-ldl"},
        directory / "loader");
  }) / "loader";
}

}  // namespace crossgate
