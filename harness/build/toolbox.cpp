#include "harness/build/toolbox.h"

#include <fmt/core.h>

#include "toolchains/llvm/compile.h"

namespace crossgate {

const fs::path& Toolbox::compile_c(const fs::path& file, const Target& target, const Limits& limits) {
  const std::string key = target.name + " " + file.string();
  return compiled_c_.get(key, [&] {
    fs::path object = scratch() / (file.stem().string().substr(0, 64) + "-" + fingerprint(key).substr(0, 12) + ".o");
    Strings argv = toolchain(target).gcc;
    append(argv, {"-O2", "-fPIC", "-finstrument-functions", "-c", file, "-o", object});
    const Finished finished = run({.argv = argv}, limits);
    if (finished.exit.ok()) return object;
    const std::string message =
        fmt::format("gcc for {} {}: {}", target.name, finished.exit.text(), headline(finished.output));
    if (finished.exit.how != Exit::How::exited || finished.ran_out_of_space()) throw EnvironmentError(message);
    throw InputError(message);
  });
}

const GuestToolchain& Toolbox::toolchain(const Target& target) {
  return toolchains_.get(&target, [&] { return GuestToolchain(target, cache_); });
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

const fs::path& Toolbox::store(const std::string& name, const std::string& text) {
  const fs::path path = scratch() / fingerprint(text) / name;
  return stored_.get(path, [&] {
    fs::create_directories(path.parent_path());
    write_file(path, text);
    return fs::path(path);
  });
}

}  // namespace crossgate
