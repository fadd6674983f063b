#include "toolchains/system/own_files.h"

#include "toolchains/system/cache.h"
#include "toolchains/system/errors.h"
#include "toolchains/system/text.h"

namespace crossgate {

OwnFiles::Entries OwnFiles::read_list() const {
  Entries entries;
  const std::string text = fs::exists(directory_ / kList) ? read_file(directory_ / kList) : "";
  for (const std::string_view line : lines_of(text)) {
    const auto blank = line.find(' ');
    const fs::path name = fs::path(replace_all(line.substr(blank + 1), {"\0", 1}, "\n")).lexically_normal();
    // The folder may have come from someone else, so its list must not lead out of it.
    if (!name.empty() && name.is_relative() && *name.begin() != "..") entries[name] = line.substr(0, blank);
  }
  return entries;
}

void OwnFiles::write_list(const Entries& entries) const {
  std::string text;
  for (const auto& [name, digest] : entries) text += digest + " " + replace_all(name.string(), "\n", {"\0", 1}) + "\n";
  save_file(directory_ / kList, text);
}

bool OwnFiles::is_own(const fs::path& name, const Entries& entries) const {
  const fs::path file = directory_ / name;
  return entries.contains(name) && fs::is_regular_file(fs::symlink_status(file)) &&
         fingerprint_of_file(file) == entries.at(name);
}

std::vector<fs::path> OwnFiles::written() const {
  std::vector<fs::path> names;
  for (const auto& [name, digest] : read_list()) names.push_back(name);
  return names;
}

void OwnFiles::require_replaceable(const fs::path& name, const Entries& entries) const {
  std::error_code absent;
  if (!fs::exists(fs::symlink_status(directory_ / name, absent)) || is_own(name, entries)) return;
  throw InputError({(directory_ / name).lexically_normal()},
                   std::string(entries.contains(name) ? "it has been changed since crossgate wrote it"
                                                      : "crossgate has no record of writing it") +
                       ", so it is not replaced; move it away, or name another place");
}

void OwnFiles::require_replaceable(const fs::path& name) const { require_replaceable(name, read_list()); }

void OwnFiles::save(const fs::path& name, std::string_view bytes) const {
  const Descriptor lock = lock_directory(directory_);
  Entries entries = read_list();
  require_replaceable(name, entries);
  save_file(directory_ / name, bytes);
  entries[name] = fingerprint(bytes);
  write_list(entries);
}

void OwnFiles::save_all(const fs::path& source) const {
  const Descriptor lock = lock_directory(directory_);
  Entries entries = read_list();
  std::vector<fs::path> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
    if (entry.is_regular_file()) require_replaceable(names.emplace_back(path_within(entry, source)), entries);
  }
  for (const fs::path& name : names) entries[name] = fingerprint_of_file(source / name);
  write_list(entries);
  fs::copy(source, directory_, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

void OwnFiles::remove_all() const {
  const Descriptor lock = lock_directory(directory_);
  const Entries entries = read_list();
  Entries changed;
  for (const auto& [name, digest] : entries) {
    if (is_own(name, entries)) fs::remove(directory_ / name);
    if (fs::exists(directory_ / name)) changed[name] = digest;
    std::error_code not_empty;
    for (fs::path folder = name.parent_path(); !folder.empty(); folder = folder.parent_path()) {
      if (fs::is_directory(fs::symlink_status(directory_ / folder))) fs::remove(directory_ / folder, not_empty);
    }
  }
  write_list(changed);
}

}  // namespace crossgate
