#include "toolchains/system/files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "toolchains/system/errors.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

[[noreturn]] void cannot_write(const fs::path& path, const std::string& why = last_error()) {
  throw EnvironmentError("cannot write " + path.string() + ": " + why);
}

Descriptor write_all(const fs::path& path, std::string_view bytes, const fs::path& shown) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (file.get() < 0) cannot_write(shown);
  while (!bytes.empty()) {
    const auto count = write(file.get(), bytes.data(), bytes.size());
    if (count < 0) cannot_write(shown);
    bytes.remove_prefix(count);
  }
  return file;
}

fs::path prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

}  // namespace

std::string last_error() { return std::generic_category().message(errno); }

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void read_blocks(const fs::path& path, const std::function<void(std::string_view)>& use, std::size_t limit) {
  const Origin origin{path.string()};
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || fstat(file.get(), &status) != 0) throw InputError(origin, "cannot read it: " + last_error());
  const auto check_size = [&](std::size_t size) {
    if (size > limit) throw InputError(origin, "larger than the limit of " + std::to_string(limit >> 20) + " MiB");
  };
  check_size(status.st_size);
  std::size_t size = 0;
  std::array<char, 65536> block;  // NOLINT(*-member-init): read() fills it
  while (const auto count = read(file.get(), block.data(), block.size())) {
    if (count < 0) throw InputError(origin, "cannot read it: " + last_error());
    check_size(size += count);
    use({block.data(), static_cast<std::size_t>(count)});
  }
}

std::string read_file(const fs::path& path, std::size_t limit) {
  std::string bytes;
  read_blocks(path, [&](std::string_view block) { bytes += block; }, limit);
  return bytes;
}

std::string read_text(const fs::path& path, std::size_t limit) {
  std::string text = read_file(path, limit);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

void require_regular_file(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_other(path, ignored)) throw InputError({path.string()}, "it is a pipe, a socket or a device, not a file");
}

fs::path path_within(const fs::path& file, const fs::path& directory) {
  const fs::path relative = file.lexically_relative(directory);
  return file.is_absolute() && !relative.empty() && *relative.begin() != ".." ? relative : fs::path();
}

std::string extension_of(const fs::path& file) { return lower_case(file.extension()); }

void write_file(const fs::path& path, std::string_view bytes) { write_all(path, bytes, path); }

void save_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const auto status = fs::status(path, error);
  // A device or a pipe, such as /dev/stdout, has no contents to keep and must not be replaced.
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_file(path, bytes);
  const fs::path real = fs::weakly_canonical(fs::absolute(path), error);
  if (!error) fs::create_directories(real.parent_path(), error);
  if (error) cannot_write(path, error.message());
  const fs::path draft = real.parent_path() / (".crossgate-" + std::to_string(gettid()));
  try {
    const Descriptor file = write_all(draft, bytes, path);
    if (fs::exists(status)) fs::permissions(draft, status.permissions(), error);
    if (fsync(file.get()) != 0 || rename(draft.c_str(), real.c_str()) != 0) cannot_write(path);
  } catch (const EnvironmentError&) {
    fs::remove(draft, error);
    throw;
  }
}

std::optional<fs::path> find_program(const std::string& name) {
  const char* search = std::getenv("PATH");
  for (const auto& directory : contains(name, "/") ? Strings{"."} : split(search != nullptr ? search : "", ":")) {
    fs::path path = fs::absolute(fs::path(directory) / name).lexically_normal();
    if (access(path.c_str(), X_OK) == 0 && !fs::is_directory(path)) return path;
  }
  return std::nullopt;
}

fs::path data_directory() { return prefix() / "share/crossgate"; }
fs::path helper_directory() { return prefix() / "libexec/crossgate"; }

Descriptor lock_directory(const fs::path& directory) {
  std::error_code error;
  fs::create_directories(directory, error);
  if (error) cannot_write(directory, error.message());
  Descriptor lock(open(directory.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  return lock;
}

TemporaryDirectory::TemporaryDirectory(const fs::path& parent) {
  std::string name = fs::absolute(parent / "crossgate-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) cannot_write(parent);
  path_ = name;
}

TemporaryDirectory::~TemporaryDirectory() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace crossgate
