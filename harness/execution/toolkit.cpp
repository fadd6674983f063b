#include "harness/execution/toolkit.h"

#include <fmt/core.h>
#include <unistd.h>

#include "toolchains/system/process.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// Change this with the way in which cached files are built, so that older ones are not used.
constexpr const char* kRecipe = "3";

fs::path sources() { return data_directory() / "guest"; }

std::vector<fs::path> source_files(const Target& target) {
  std::vector<fs::path> files(fs::directory_iterator(sources()), {});
  std::ranges::sort(files);
  if (!target.assembly.empty()) files.push_back(target.assembly);
  return files;
}

void build_runtime(const Target& target, const Strings& gcc, const fs::path& directory) {
  // gcc is installed without its C library unless that is asked for.
  find_gcc_library(target, "crt1.o");
  const std::string objcopy = find_gcc_program(target, "objcopy");
  const auto compile = [&](const Strings& arguments) {
    Strings words = gcc;
    append(words, runtime_flags(target));
    append(words, {"-I", sources()});
    append(words, arguments);
    run_tool(words);
  };
  const fs::path core = directory / "core.o";
  Strings parts{"-r", "-nostdlib", "-o", core};
  for (const fs::path& file : runtime_files(target)) {
    if (file.extension() != ".h") parts.push_back(file);
  }
  compile(parts);
  compile({sources() / "server.c", core, "-rdynamic", "-pthread", "-ldl", "-o", directory / "server"});
  // Linked as modules are, so that it takes the loader down the same paths.
  Strings warm_up{sources() / "warm_up.c", "-shared", "-nostdlib", "-o", directory / "warm_up.so"};
  for (const auto& flag : shared_object_flags()) warm_up.push_back("-Wl," + flag);
  compile(warm_up);
  // In a whole program the runtime's own names become local, so they cannot clash with the user's.
  compile({"-r", "-nostdlib", "-Wl,--force-group-allocation", sources() / "program.c", core, "-o",
           directory / "runtime.o"});
  run_tool({objcopy, "--localize-hidden", directory / "runtime.o"});
  fs::remove(core);
  write_file(directory / "tools",
             join(Strings{find_gcc_program(target, "ld"), objcopy, find_gcc_library(target, "libgcc.a")}, "\n"));
}

}  // namespace

Strings runtime_flags(const Target& target) {
  Strings flags{"-O2",
                "-fpic",
                "-fvisibility=hidden",
                "-ftls-model=initial-exec",
                "-fno-strict-aliasing",
                "-D_GNU_SOURCE",
                fmt::format("-DSTACK_ALIGNMENT={}", target.stack_alignment),
                fmt::format("-DSAVED_SLOTS={}", target.callee_saved.size()),
                fmt::format("-DHAS_POOL={:d}", target.has_pool)};
  if (!target.program_counter.empty()) flags.push_back("-DPROGRAM_COUNTER=" + target.program_counter);
  if (!target.stack_pointer.empty()) flags.push_back("-DSTACK_POINTER=" + target.stack_pointer);
  return flags;
}

Strings shared_object_flags() {
  // The last three spare the linker large tables and padding, which are a fifth of its time on a small module.
  return {"-shared", "-Bsymbolic", "--hash-size=31", "--hash-style=gnu",
          fmt::format("-zmax-page-size={}", getpagesize())};
}

std::vector<fs::path> runtime_files(const Target& target) {
  std::vector<fs::path> files = source_files(target);
  std::erase_if(files, [&](const fs::path& file) {
    const std::string name = file.filename();
    return name == "server.c" || name == "program.c" || name == "warm_up.c" || name == "snapshot.h" ||
           (name == "pool.c" && !target.has_pool);
  });
  return files;
}

GuestToolchain::GuestToolchain(const Target& target, Cache& cache)
    : gcc(find_gcc(target)), gcc_version(version_line(gcc[0])), cache_(&cache) {
  std::string key = kRecipe + identity_of(gcc[0]) + gcc_version + shell_line(gcc) + shell_line(runtime_flags(target));
  for (const fs::path& file : source_files(target)) key += file.filename().string() + fingerprint(read_file(file));
  key_ = fingerprint(key);
  directory_ = cache.get("runtime " + key_, [&](const fs::path& directory) { build_runtime(target, gcc, directory); });
  const Strings tools = split(read_file(directory_ / "tools"), "\n");
  ld = tools.at(0);
  objcopy_ = tools.at(1);
  libgcc = tools.at(2);
  for (const Symbol& symbol : read_elf(runtime()).symbols) {
    if (symbol.defined && symbol.global) runtime_exports.insert(symbol.name);
    if (symbol.name == "crossgate_stub") stub_bytes -= static_cast<int>(symbol.address);
    if (symbol.name == "crossgate_stub_end") stub_bytes += static_cast<int>(symbol.address);
  }
}

void GuestToolchain::rename(const fs::path& from, const fs::path& to, const Renames& renames) const {
  Strings words{objcopy_, from, to};
  for (const auto& [old_name, new_name] : renames) words.push_back("--redefine-sym=" + old_name + "=" + new_name);
  run_tool(words);
}

fs::path GuestToolchain::glue(const std::string& source, const char* extension, const Renames& renames) const {
  std::string key = key_ + extension + source;
  for (const auto& [old_name, new_name] : renames) key += '\0' + old_name + '\0' + new_name;
  return cache_->get(key, [&](const fs::path& directory) {
    const fs::path file = directory / (std::string("glue") + extension);
    write_file(file, source);
    Strings words = gcc;
    append(words, {"-O2", "-fPIC", "-c", file, "-o", directory / "glue.o"});
    run_tool(words);
    if (!renames.empty()) rename(directory / "glue.o", directory / "glue.o", renames);
  }) / "glue.o";
}

fs::path GuestToolchain::runtime_for(const std::string& entry) const {
  return cache_->get(key_ + "start " + entry, [&](const fs::path& directory) {
    rename(runtime(), directory / "runtime.o", {{"crossgate_entry", entry}});
  }) / "runtime.o";
}

}  // namespace crossgate
