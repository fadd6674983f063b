#include "harness/build/neighbours.h"

#include "harness/cases/languages.h"
#include "toolchains/llvm/ir_file.h"

namespace crossgate {
namespace {

bool is_data(const fs::path& file) {
  return language_of(file) == Language::none && !is_ir(file) && !is_expected_output(file) && extension_of(file) != ".o";
}

}  // namespace

Tree read_tree(const fs::path& directory, const std::string& name, std::size_t most_entries) {
  std::error_code unreadable;
  const fs::directory_entry top(directory / name, unreadable);
  Tree tree{name, top.is_directory(unreadable)};
  const auto add = [&](const fs::directory_entry& entry) {
    const std::uintmax_t size = entry.file_size(unreadable);
    if (!unreadable) tree.bytes += size;
    tree.has_cases |= !is_data(entry);
    tree.entries.push_back(entry.path().lexically_relative(directory));
  };
  add(top);
  const auto options = fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator next(top, options, unreadable);
       next != fs::end(next) && tree.entries.size() <= most_entries; next.increment(unreadable))
    add(*next);
  return tree;
}

Neighbours::Neighbours(const fs::path& directory) {
  std::error_code unlisted;
  for (const fs::path& file : fs::directory_iterator(directory, unlisted)) {
    if (is_data(file)) {
      data.push_back(read_tree(directory, file.filename(), kFewEntries));
    } else {
      others.insert(file.filename());
    }
  }
  std::ranges::sort(data, {}, [](const Tree& tree) { return std::tie(tree.bytes, tree.name); });
}

}  // namespace crossgate
