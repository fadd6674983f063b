#include "harness/run/working_directory.h"

namespace crossgate {
namespace {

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
  const auto bring = [&](const std::string& name, bool is_named) {
    std::error_code unreadable;
    const fs::path file = source.parent_path() / name;
    if (!is_named || !fs::is_regular_file(file, unreadable) || !fs::copy_file(file, directory / name, unreadable))
      fs::create_symlink(file, directory / name, unreadable);
  };
  const std::set<std::string> words = words_of(text);
  for (const auto& name : data) bring(name, words.contains(name) || (contains(name, " ") && contains(text, name)));
  for (const auto& word : words) {
    if (others.contains(word)) bring(word, true);
  }
  return directory;
}

}  // namespace crossgate
