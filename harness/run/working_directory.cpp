#include "harness/run/working_directory.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

/// How much more may be copied.
struct Room {
  std::uintmax_t bytes;
  std::size_t entries;

  bool take(const Tree& tree) {
    if (tree.bytes > bytes || tree.entries.size() > entries) return false;
    bytes -= tree.bytes;
    entries -= tree.entries.size();
    return true;
  }
};

/// Each cell has its own copies, and a case may lie among large files that have nothing to do with it.
constexpr Room kRoomForNamed{1 << 30, 10'000};
constexpr Room kRoomForLikely{64 << 20, 2'000};
constexpr Room kRoomForRest{1 << 20, Neighbours::kFewEntries};

/// Whatever in a case's source, arguments and input could be a path, or a part of one.
class Mentions {
 public:
  explicit Mentions(const BuildContext& context) {
    const Settings& settings = context.settings;
    const std::string source = read_file(context.source.path);
    add_words(source);
    for (const std::string_view line : lines_of(source)) {
      if (!trim(line).starts_with('#')) add_quoted(line);
    }
    Strings given = settings.arguments;
    for (const auto& [name, value] : settings.environment) given.push_back(value);
    if (!settings.input.empty() && fs::file_size(settings.input) <= kRoomForRest.bytes)
      append(given, split(read_file(settings.input), "\n"));
    for (const auto& text : given) {
      add_words(text);
      add_path(text.substr(text.starts_with('-') ? text.find('=') + 1 : 0));
    }
  }

  /// A folder has to start a path, since any comment may speak of "data" or "build".
  [[nodiscard]] bool names(const std::string& name, bool is_folder) const {
    return starts_.contains(name) || (!is_folder && words_.contains(name));
  }

  /// As "part%d" or "%s.bin" could.
  [[nodiscard]] bool may_compute(const std::string& name) const {
    return starts_.contains(name.substr(0, name.find_first_of("0123456789."))) || ends_.contains(extension_of(name));
  }

 private:
  void add_words(const std::string& text) {
    for (const auto& word : split(text, std::string("\"'/\\=,;() \t\n") + '\0')) words_.insert(word);
  }

  void add_quoted(std::string_view line) {
    for (auto open = line.find_first_of("\"'"); open < line.size();) {
      const auto close = std::min(line.find(line[open], open + 1), line.size());
      add_path(line.substr(open + 1, close - open - 1));
      open = line.find_first_of("\"'", close + 1);
    }
  }

  void add_path(std::string_view path) {
    path = path.substr(0, path.find('\\'));
    if (path.starts_with("./")) path.remove_prefix(2);
    if (const auto start = path.substr(0, path.find_first_of("/%{")); !start.empty()) starts_.emplace(start);
    if (const auto dot = path.rfind('.'); dot < path.size()) ends_.insert(lower_case(std::string(path.substr(dot))));
  }

  std::set<std::string> words_, starts_, ends_;
};

void copy_tree(const Tree& tree, const fs::path& from, const fs::path& to) {
  for (const fs::path& entry : tree.entries) {
    std::error_code error;
    const fs::file_status status = fs::status(from / entry, error);
    if (fs::is_directory(status)) fs::create_directory(to / entry);
    // A file that crossgate may not read, or that has gone, the program could not have read either.
    if (fs::is_regular_file(status) && !fs::copy_file(from / entry, to / entry, error) &&
        error != std::errc::permission_denied && error != std::errc::no_such_file_or_directory)
      throw EnvironmentError(fmt::format("cannot copy {} for the program: {}", entry.string(), error.message()));
  }
}

}  // namespace

void copy_data_files(const BuildContext& context, const fs::path& directory, DataFiles which) {
  const fs::path beside = context.source.directory();
  const Neighbours& neighbours = context.toolbox.neighbours(beside);
  const Mentions mentions(context);
  Room named = kRoomForNamed;
  Room likely = kRoomForLikely;
  Room rest = which == DataFiles::all ? kRoomForRest : Room{};
  const auto bring_named = [&](const std::string& name) {
    const Tree tree = read_tree(beside, name, named.entries);
    if (!named.take(tree)) {
      throw InputError({context.source.shown},
                       fmt::format("it names {}, which is too large to be copied for each run: the limit is {} MiB in "
                                   "{} files. Give the program an absolute path instead",
                                   name, kRoomForNamed.bytes >> 20, with_commas(kRoomForNamed.entries)));
    }
    copy_tree(tree, beside, directory);
  };
  for (const Tree& tree : neighbours.data) {
    if (mentions.names(tree.name, tree.is_folder)) {
      bring_named(tree.name);
    } else if (tree.entries.size() <= Neighbours::kFewEntries &&
               ((mentions.may_compute(tree.name) && likely.take(tree)) || (!tree.has_cases && rest.take(tree)))) {
      copy_tree(tree, beside, directory);
    }
  }
  for (const auto& name : neighbours.others) {
    if (mentions.names(name, false)) bring_named(name);
  }
}

fs::path make_working_directory(const BuildContext& context) {
  fs::path directory = context.file("work");
  fs::remove_all(directory);
  fs::create_directory(directory);
  copy_data_files(context, directory, DataFiles::all);
  return directory;
}

}  // namespace crossgate
