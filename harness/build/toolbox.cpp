#include "harness/build/toolbox.h"

#include <fmt/core.h>

#include "harness/build/libraries.h"
#include "harness/cases/languages.h"
#include "toolchains/llvm/compile.h"
#include "toolchains/messages/gcc.h"
#include "toolchains/system/recipe.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr std::size_t kManyStored = 200;

}  // namespace

const fs::path& Toolbox::compile_c(const fs::path& file, const Target& target, const Strings& more_flags,
                                   const Limits& limits) {
  const std::string key = fmt::format("{} {} {}", target.name, shell_line(more_flags), file.string());
  return compiled_c_.get({file, key}, [&] {
    fs::path object = scratch() / (file.stem().string().substr(0, 64) + "-" + fingerprint(key).substr(0, 12) + ".o");
    Strings recipe;
    const auto imports_of = [&](const fs::path& output, const Strings& flags) {
      Strings argv = toolchain(target).gcc;
      append(argv, flags);
      append(argv,
             {"-O2", "-g1", "-fPIC", "-x", language_of(file) == Language::c ? "c" : "c++", "-c", file, "-o", output});
      append(argv, more_flags);
      const Finished finished = run({.argv = argv}, limits);
      if (output == object) recipe = argv;
      if (finished.exit.ok()) return read_elf(output).imports();
      const std::string message =
          fmt::format("gcc for {} {}: {}", target.name, finished.exit.text(), headline(finished.output));
      if (lacks_cxx_compiler(finished.output)) require_cxx_library(target);
      if (finished.exit.how != Exit::How::exited || finished.ran_out_of_space()) throw EnvironmentError(message);
      throw InputError(message);
    };
    // The hooks take each function's address, which an `inline` one with no other definition does not have.
    Strings inlined = imports_of(object, {"-finstrument-functions"});
    const bool has_hooks = has(inlined, "__cyg_profile_func_enter");
    const GuestToolchain& tools = toolchain(target);
    std::erase_if(inlined, [&](const std::string& name) {
      return !has_hooks || tools.provides(name) || tools.known_libc.contains(name);
    });
    if (!inlined.empty()) {
      const TemporaryDirectory directory(scratch());
      const Strings usual = imports_of(directory.path() / "usual.o", {});
      std::erase_if(inlined, [&](const std::string& name) { return has(usual, name); });
    }
    if (!inlined.empty())
      imports_of(object,
                 {"-finstrument-functions", "-finstrument-functions-exclude-function-list=" + join(inlined, ",")});
    std::erase_if(recipe, [](const std::string& word) { return word.starts_with("-fmacro-prefix-map=/"); });
    add_to_recipe(object, recipe);
    return object;
  });
}

const GuestToolchain& Toolbox::toolchain(const Target& target) {
  return toolchains_.get(&target, [&] { return GuestToolchain(target, cache_); });
}

const std::string& Toolbox::version_of(const std::string& program) {
  return versions_.get(program, [&] { return version_line(program, fs::path(program).filename()); });
}

const Program& Toolbox::reference(const fs::path& file) {
  const Case& loaded = references_.get(file, [&] {
    Case kernel{.shown = file.filename()};
    read_kernel(kernel, read_text(file, kMaxSourceBytes));
    return kernel;
  });
  return *loaded.program;
}

const ScheduleDatabase& Toolbox::schedules(const fs::path& file) {
  return schedules_.get(file, [&] {
    return file.empty() ? ScheduleDatabase() : ScheduleDatabase::read(read_text(file), file.filename());
  });
}

const CodeFile& Toolbox::code_file(const fs::path& path, const Target& target) {
  return *code_files_.get({path, &target}, [&] {
    // An emulator looks among the target's own libraries first.
    const fs::path own = toolchain(target).library_directory / path.filename();
    std::error_code unknown;
    return std::make_unique<CodeFile>(!runs_natively(target) && fs::is_regular_file(own, unknown) ? own : path);
  });
}

const fs::path& Toolbox::store(const std::string& name, const std::string& text) {
  const fs::path path = scratch() / fingerprint(text) / name;
  return stored_.get(path, [&] {
    fs::create_directories(path.parent_path());
    write_file(path, text);
    return fs::path(path);
  });
}

void Toolbox::trim(const std::set<fs::path>& needed) {
  if (stored_.size() < needed.size() + kManyStored) return;
  std::set<fs::path> gone;
  stored_.forget_if(
      [&](const fs::path& path, const fs::path&) { return !needed.contains(path) && gone.insert(path).second; });
  for (const fs::path& path : gone) {
    fs::remove(path);
    if (fs::is_empty(path.parent_path())) fs::remove(path.parent_path());
  }
  compiled_c_.forget_if([&](const auto& key, const fs::path& object) {
    if (gone.contains(key.first)) remove_with_recipe(object);
    return gone.contains(key.first);
  });
}

}  // namespace crossgate
