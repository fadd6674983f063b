#include "harness/triage/repro_data.h"

#include <fmt/core.h>

#include "harness/cases/walk.h"
#include "harness/triage/companions.h"

namespace crossgate {

ReproData::ReproData(const Trace& trace, const fs::path& directory) {
  const fs::path home = trace.setup->source.directory();
  const DataUse used = data_used_by(trace);
  const auto original = [&](const fs::path& name) { return (home / name).lexically_normal(); };
  fs::path top = home;
  for (const auto* names : {&used.opened, &used.looked_at}) {
    for (const fs::path& name : *names) {
      while (!is_under(original(name), top)) top = top.parent_path();
    }
  }
  const auto place_of = [&](const fs::path& name, const fs::path& parent) {
    return (parent / original(name).lexically_relative(top) / "").lexically_normal().parent_path();
  };
  for (const fs::path& name : used.opened) {
    const fs::path copy = directory / files.emplace_back(place_of(name, "data"));
    fs::create_directories(copy.parent_path());
    fs::remove(copy);
    fs::copy_file(original(name), copy);
    fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
  }
  work = place_of(".", "built/work");
  for (auto depth = std::distance(work.begin(), work.end()); depth > 0; --depth) to_top += "../";

  std::set<fs::path> folders{work};
  std::string holes;
  for (const fs::path& name : used.looked_at) {
    const fs::path place = place_of(name, "built/work");
    std::error_code no_file;
    const std::uintmax_t size = fs::file_size(original(name), no_file);
    folders.insert(fs::is_directory(original(name)) ? place : place.parent_path());
    if (!no_file) holes += fmt::format(" &&\n    truncate -s {} {}", size, shell_quote(place.string()));
  }
  setup = fmt::format("rm -rf built/work && {}mkdir -p {}{}", files.empty() ? "" : "cp -R data built/work && ",
                      shell_line(Strings(folders.begin(), folders.end())), holes);
}

}  // namespace crossgate
