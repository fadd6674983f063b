// Reading and writing files, temporary folders, and finding programs.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace crossgate {

namespace fs = std::filesystem;

/// The largest input file of any kind.
constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// Throws InputError if the file cannot be read or holds more than `limit` bytes.
std::string read_file(const fs::path& path, std::size_t limit = kMaxFileBytes);
/// Gives `use` each part in turn. Throws likewise.
void read_blocks(const fs::path& path, const std::function<void(std::string_view)>& use, std::size_t limit = SIZE_MAX);
/// As `read_file`, less a byte order mark.
std::string read_text(const fs::path& path, std::size_t limit = kMaxFileBytes);
/// Throws InputError for a pipe or the like, which could not be read twice, and might be waited on for ever.
void require_regular_file(const fs::path& path);
/// Throws EnvironmentError unless every byte was written.
void write_file(const fs::path& path, std::string_view bytes);
/// Replaces the file in one step, so that a failure leaves the old contents whole. Makes missing folders.
void save_file(const fs::path& path, std::string_view bytes);

/// An absolute path from that folder on; empty unless it is in there.
fs::path path_within(const fs::path& file, const fs::path& directory);
/// With its dot, and in lower case.
std::string extension_of(const fs::path& file);

/// `name` itself if it holds a slash, or else the first executable of that name on the PATH.
std::optional<fs::path> find_program(const std::string& name);
/// The folders that are installed beside the running program.
fs::path data_directory();
fs::path helper_directory();

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept { std::swap(number_, other.number_); }
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();
  [[nodiscard]] int get() const { return number_; }

 private:
  int number_ = -1;
};

/// Makes the folder if need be, and waits until no other holds its lock. The lock lasts as long as the result.
Descriptor lock_directory(const fs::path& directory);

/// A private folder that is removed with all that it holds.
class TemporaryDirectory {
 public:
  explicit TemporaryDirectory(const fs::path& parent = fs::temp_directory_path());
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();
  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

/// The system's words for `errno`.
std::string last_error();

}  // namespace crossgate
