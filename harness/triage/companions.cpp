#include "harness/triage/companions.h"

#include "harness/run/working_directory.h"

namespace crossgate {

void copy_headers(const fs::path& source, const BuildContext& context, const fs::path& directory,
                  fs::copy_options options) {
  const fs::path home = source.parent_path().lexically_normal();
  Strings argv = context.toolchain().gcc;
  append(argv, context.settings.linked_source_flags);
  append(argv, {"-fsyntax-only", "-H", "-w", source});
  for (const auto& line : split(run({.argv = argv}).output, "\n")) {
    const fs::path header = path_within(fs::path(line.substr(line.find(' ') + 1)).lexically_normal(), home);
    if (!line.starts_with('.') || header.empty()) continue;
    fs::create_directories((directory / header).parent_path());
    std::error_code unknown;
    if (!fs::equivalent(home / header, directory / header, unknown))
      fs::copy_file(home / header, directory / header, options);
  }
}

void copy_data(const Trace& trace, const fs::path& directory, fs::copy_options options) {
  const auto is_for_files = [](const std::string& name) {
    return matches_any({"*[Oo]pen*", "*stat", "*stat64", "*access*", "*fstream*", "*filebuf*", "*filesystem*",
                        "scandir*", "glob*", "system"},
                       name);
  };
  if (!trace.objects || trace.module.value().expectation.call ||
      (trace.objects->archives.empty() && std::ranges::none_of(trace.objects->used, is_for_files)))
    return;
  const TemporaryDirectory data(trace.context->toolbox.scratch());
  copy_data_files(*trace.context, data.path(), DataFiles::mentioned);
  if (fs::is_empty(data.path())) return;
  fs::create_directories(directory);
  fs::copy(data.path(), directory, options | fs::copy_options::recursive);
}

}  // namespace crossgate
