#include "harness/execution/session.h"

#include <cstdlib>

#include "toolchains/target_tools.h"

namespace crossgate {

Session::Session(const std::vector<fs::path>& target_files)
    : targets(load_targets(target_files)), axes(targets), cache_(Cache::usual_directory(), scratch_.path()) {}

const GuestToolchain& Session::toolchain(const Target& target) {
  return toolchains_.get(&target, [&] { return GuestToolchain(target, cache_); });
}

const Program& Session::reference(const fs::path& file) {
  const Case& loaded = references_.get(file, [&] {
    Case kernel{.shown = file.filename()};
    read_kernel(kernel, read_text(file, kMaxSourceBytes));
    return kernel;
  });
  return *loaded.program;
}

const ScheduleDatabase& Session::schedules(const fs::path& file) {
  return schedules_.get(file, [&] {
    return file.empty() ? ScheduleDatabase() : ScheduleDatabase::read(read_text(file), file.filename());
  });
}

const fs::path& Session::store(const std::string& name, const std::string& text) {
  const fs::path path = scratch() / fingerprint(text) / name;
  return stored_.get(path, [&] {
    fs::create_directories(path.parent_path());
    write_file(path, text);
    return fs::path(path);
  });
}

Server& Lane::guest(const Target& target, const std::string& cpu) {
  if (const auto known = guests_.find({&target, cpu}); known != guests_.end()) return known->second;
  const GuestToolchain& toolchain = session.toolchain(target);
  Strings words = find_runner(target, cpu);
  append(words, words.empty() ? Strings{toolchain.server()} : Strings{toolchain.server(), toolchain.warm_up()});
  const Command command{.argv = words, .environment = {"LD_BIND_NOW=1"}, .directory = session.scratch()};
  return guests_.try_emplace({&target, cpu}, command).first->second;
}

}  // namespace crossgate
