#include "harness/run/working_directory.h"

namespace crossgate {
namespace {

/// Each cell has its own copies, and a case may lie among large files that have nothing to do with it.
constexpr std::uintmax_t kMaxUnnamedBytes = 1 << 20;

/// Whatever in the text could be the name of a file.
std::set<std::string> words_of(const std::string& text) {
  const Strings words = split(text, std::string("\"'/\\=,;() \t\n") + '\0');
  return {words.begin(), words.end()};
}

}  // namespace

fs::path make_working_directory(const BuildContext& context) {
  fs::path directory = context.file("work");
  fs::remove_all(directory);
  fs::create_directory(directory);
  const fs::path& source = context.source.path;
  const auto& [data, others] = context.toolbox.neighbours(source.parent_path());
  const std::string text = read_file(source) + "\n" + join(context.settings.arguments, "\n");
  std::uintmax_t room = kMaxUnnamedBytes;
  const auto bring = [&](const std::string& name, bool is_named) {
    std::error_code unreadable;
    const fs::path file = source.parent_path() / name;
    const std::uintmax_t size = fs::file_size(file, unreadable);  // an error for all but regular files
    if (unreadable || (!is_named && size > room) || !fs::copy_file(file, directory / name, unreadable)) {
      fs::create_symlink(file, directory / name, unreadable);
    } else if (!is_named) {
      room -= size;
    }
  };
  const std::set<std::string> words = words_of(text);
  for (const auto& name : data) bring(name, words.contains(name) || (contains(name, " ") && contains(text, name)));
  for (const auto& word : words) {
    if (others.contains(word)) bring(word, true);
  }
  return directory;
}

}  // namespace crossgate
