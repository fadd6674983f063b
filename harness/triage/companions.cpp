#include "harness/triage/companions.h"

#include "toolchains/messages/gcc.h"

namespace crossgate {

void copy_headers(const fs::path& source, const CellSetup& setup, const fs::path& directory, fs::copy_options options) {
  const fs::path home = source.parent_path().lexically_normal();
  Strings argv = setup.toolchain().gcc;
  append(argv, setup.settings.linked_source_flags);
  append(argv, {"-fsyntax-only", "-H", "-w", source});
  for (const auto& included : included_headers(run({.argv = argv}).output)) {
    const fs::path header = path_within(fs::path(included).lexically_normal(), home);
    if (header.empty()) continue;
    fs::create_directories((directory / header).parent_path());
    std::error_code unknown;
    if (!fs::equivalent(home / header, directory / header, unknown))
      fs::copy_file(home / header, directory / header, options);
  }
}

DataUse data_used_by(const Trace& trace) {
  if (!trace.observations) return {};
  DataUse used = trace.observations->main.data;
  for (const Observation& other : trace.observations->others)
    used.opened.insert(other.data.opened.begin(), other.data.opened.end());
  return used;
}

}  // namespace crossgate
