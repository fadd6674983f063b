#include "harness/run/lazy_copy.h"

#include <fmt/core.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <cstring>
#include <utility>

#include "harness/cases/walk.h"
#include "toolchains/system/process_tree.h"

namespace crossgate {
namespace {

/// As in the kernel.
constexpr int kMostLinks = 40;

fs::path scratch() { return real_path(fs::temp_directory_path()); }

void copy_attributes(const fs::path& original, const fs::path& copy) {
  fs::last_write_time(copy, fs::last_write_time(original));
  fs::permissions(copy, fs::status(original).permissions());
}

}  // namespace

LazyCopy::LazyCopy(DataFolder data, const fs::path& parent) : data_(std::move(data)), top_(real_path(parent)) {
  follow(data_.folder);
}

void LazyCopy::refuse_size(const fs::path& original) const {
  throw InputError(
      fmt::format("the program's files cannot all be copied for it: with {} they pass the limit of {} MiB "
                  "or {} entries. A program may read more through an absolute path",
                  original.lexically_relative(data_.folder).string(), kMostBytes >> 20, with_commas(kMostEntries)));
}

void LazyCopy::bring(const fs::path& original) try {
  if (!sought_.insert(original).second || !(original.parent_path() == "/" || brought_.contains(original.parent_path())))
    return;
  const fs::path copy = copy_of(original);
  std::error_code absent;
  const fs::file_status status = fs::symlink_status(original, absent);
  if (absent || original == top_.path() || fs::exists(fs::symlink_status(copy, absent))) return;
  brought_.insert(original);
  if (brought_.size() > kMostEntries) refuse_size(original);
  if (fs::is_directory(status)) {
    fs::create_directory(copy);
  } else if (fs::is_regular_file(status)) {
    write_file(copy, "");
    fs::resize_file(copy, holes_[original] = fs::file_size(original));
    copy_attributes(original, copy);
  } else if (fs::is_symlink(status)) {
    const fs::path target = fs::read_symlink(original);
    fs::create_symlink(target.is_absolute() ? copy_of(target) : target, copy);
  } else {
    fs::create_symlink(original, copy);  // a device or a pipe has no contents to keep
  }
} catch (const fs::filesystem_error&) {
  if (fs::exists(original)) throw;  // else someone has just removed it
}

std::optional<fs::path> LazyCopy::follow(const fs::path& original) {
  fs::path reached = "/";
  const fs::path relative = original.relative_path();
  std::deque<fs::path> parts(relative.begin(), relative.end());
  for (int links = 0; !parts.empty();) {
    const fs::path part = parts.front();
    parts.pop_front();
    if (part == "..") reached = reached.parent_path();
    if (part.empty() || part == "." || part == "..") continue;
    bring(reached /= part);
    std::error_code no_link;
    fs::path target = fs::read_symlink(copy_of(reached), no_link);
    if (no_link) continue;
    reached = target.is_absolute() ? "/" : reached.parent_path();
    if (target.is_absolute()) target = path_within(target, top_.path());
    if (target.empty() || ++links > kMostLinks) return std::nullopt;
    parts.insert(parts.begin(), target.begin(), target.end());
  }
  return reached;
}

void LazyCopy::bring_entries(const fs::path& folder) {
  if ((folder != "/" && !brought_.contains(folder)) || !listed_.insert(folder).second) return;
  std::error_code no_folder;
  for (const fs::path& entry : fs::directory_iterator(folder, no_folder)) bring(entry);
}

void LazyCopy::fill(const fs::path& original) {
  const auto hole = holes_.extract(original);
  if (!hole) return;
  if (bytes_ += hole.mapped(); bytes_ > kMostBytes) refuse_size(original);
  const fs::path copy = copy_of(original);
  // What we may not read, the program could not have read either.
  if (access(original.c_str(), R_OK) != 0) return fs::permissions(copy, fs::perms::none);
  fs::permissions(copy, fs::perms::owner_all);
  const auto write = [&] { fs::copy_file(original, copy, fs::copy_options::overwrite_existing); };
  access(original.c_str(), X_OK) == 0 ? while_none_starts(write) : write();
  copy_attributes(original, copy);
}

void LazyCopy::bring_tree(const fs::path& original) {
  const std::optional<fs::path> real = follow(original);
  if (!real || *real == scratch() || !whole_.insert(*real).second) return;
  fill(*real);
  bring_entries(*real);
  std::error_code no_folder;
  for (const fs::path& entry : fs::directory_iterator(copy_of(*real), no_folder)) bring_tree(*real / entry.filename());
}

void LazyCopy::use(const fs::path& original, PathUse use) {
  const std::optional<fs::path> real = follow(original);
  if (!real || (*real != "/" && !brought_.contains(*real))) return;
  if (use == PathUse::move) bring_tree(*real);
  // A folder must not seem empty to one who would remove it.
  if (use == PathUse::list || use == PathUse::overwrite) bring_entries(*real);
  if (use != PathUse::look) fill(*real);

  std::error_code gone;
  const fs::path named = original.lexically_normal();
  const fs::path name = (fs::equivalent(named, *real, gone) ? named : *real).lexically_relative(data_.folder);
  const bool needs_contents = use == PathUse::read || use == PathUse::write || use == PathUse::move;
  (needs_contents && fs::is_regular_file(*real, gone) ? used_.opened : used_.looked_at).insert(name);
  if (use != PathUse::list) return;
  for (const fs::path& entry : fs::directory_iterator(*real, gone))
    used_.looked_at.insert((name / entry.filename()).lexically_normal());
}

bool LazyCopy::before_use(const fs::path& path, PathUse use) noexcept {
  if (problem_) return false;
  try {
    if (is_under(path, top_.path())) {
      this->use("/" / path.lexically_relative(top_.path()), use);
    } else if (data_.guards_originals && use != PathUse::look && use != PathUse::list && use != PathUse::read) {
      const fs::path real = real_path(path);
      if (is_under(real, data_.suite) && !is_under(real, scratch())) {
        throw InputError(
            fmt::format("the program was stopped from changing {} in its suite, by an absolute path; have "
                        "its compiler make paths relative, as -fmacro-prefix-map does",
                        real.lexically_relative(data_.folder).string()));
      }
    }
  } catch (const std::exception&) {
    problem_ = std::current_exception();
  }
  return !problem_;
}

void LazyCopy::copy_all(const DataUse& earlier) {
  bring_tree(data_.folder);
  bring_tree(data_.suite);
  for (const fs::path& name : earlier.opened) bring_tree(data_.folder / name);
  for (const fs::path& name : earlier.looked_at) {
    if (const auto real = follow(data_.folder / name)) fill(*real);
  }
  notices_ = Descriptor(inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
  for (const fs::path& original : brought_) {
    const int watch =
        inotify_add_watch(notices_.get(), copy_of(original).c_str(), IN_OPEN | IN_ONLYDIR | IN_DONT_FOLLOW);
    if (watch >= 0) noticed_folders_[watch] = original;
  }
}

DataUse LazyCopy::finish() {
  if (problem_) std::rethrow_exception(problem_);
  std::array<char, 65536> block;  // NOLINT(*-member-init): read() fills it
  for (ssize_t size = 0; (size = read(notices_.get(), block.data(), block.size())) > 0;) {
    inotify_event notice{};
    for (std::size_t at = 0; std::cmp_less(at, size); at += sizeof notice + notice.len) {
      std::memcpy(&notice, &block[at], sizeof notice);
      const fs::path original = noticed_folders_[notice.wd] / (notice.len > 0 ? &block[at + sizeof notice] : "");
      std::error_code gone;
      if (fs::is_regular_file(original, gone)) used_.opened.insert(original.lexically_relative(data_.folder));
    }
  }
  std::erase_if(used_.looked_at, [&](const fs::path& name) { return used_.opened.contains(name); });
  return used_;
}

}  // namespace crossgate
