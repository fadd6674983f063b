// Finds the cases under the paths that were given, names them, and applies their suites' crossgate.toml.
#include "harness/cases/case.h"
#include "toolchains/system/toml_reader.h"

namespace crossgate {
namespace {

constexpr std::string_view kConfigName = "crossgate.toml";

struct Rule {
  Strings patterns{"*"};
  std::vector<Directive> directives;
};

/// The folder that holds a crossgate.toml. Its cases are named from there, wherever crossgate is run from.
struct Suite {
  fs::path root;
  std::map<int, Rule> rules;  ///< keys at the top are rule -1

  [[nodiscard]] std::vector<Directive> directives_for(const fs::path& file) const {
    std::vector<Directive> directives;
    for (const auto& [number, rule] : rules) {
      if (matches_any(rule.patterns, file.filename()) || matches_any(rule.patterns, file.lexically_relative(root)))
        append(directives, rule.directives);
    }
    return directives;
  }
};

Suite read_suite(const fs::path& root) {
  Suite suite{root};
  require_regular_file(root / kConfigName);
  for (const TomlEntry& entry : read_toml(root / kConfigName)) {
    const Strings parts = split(entry.key, ".");
    const auto number = parts.size() == 3 && parts[0] == "rule" ? parse_number<int>(parts[1]) : std::nullopt;
    const std::string& key = number ? parts[2] : entry.key;
    Rule& rule = suite.rules[number.value_or(-1)];
    if (number && key == "files") {
      rule.patterns = entry.values;
      continue;
    }
    for (const auto& value : axis_named(key) ? Strings{join(entry.values, ",")} : entry.values) {
      rule.directives.push_back(key == "directives" ? parse_directive(value, entry.origin, 1, root)
                                                    : Directive{key, value, entry.origin, 1, root});
      rule.directives.back().is_suite_wide = !number;
      Settings().apply(rule.directives.back());
    }
  }
  return suite;
}

class Finder {
 public:
  explicit Finder(const CaseLoader& loader) : loader_(loader) {}

  void add(const fs::path& given, bool bundled) {
    if (!fs::is_directory(given)) return add_file(given, given.parent_path(), bundled, true);
    const Suite* suite = suite_of(real(given));
    const bool is_root = suite == nullptr || suite->root == real(given);
    prefixes_.push_back(is_root ? "" : real(given).lexically_relative(suite->root).string() + "/");
    std::vector<fs::path> files;
    for (auto entry = fs::recursive_directory_iterator(given); entry != fs::end(entry); ++entry) {
      const bool hidden = entry->path().filename().string().starts_with('.');
      if (hidden) entry.disable_recursion_pending();
      if (!hidden && !entry->is_directory()) files.push_back(entry->path());
    }
    std::ranges::sort(files);
    for (const fs::path& file : files) add_file(file, given, bundled, false);
  }

  /// A file that some case links is a helper, not a case, unless it was named outright.
  std::vector<Case> finish(Strings& covered) {
    std::erase_if(
        cases_, [&](const Case& found) { return helpers_.contains(real(found.path)) && !named_.contains(found.path); });
    // Cases from different folders may share a name. Those take on their folders' names until they differ.
    for (bool clash = true; clash;) {
      std::map<std::string, int> uses;
      for (const Case& found : cases_) ++uses[found.name];
      clash = false;
      for (Case& found : cases_) {
        fs::path& base = bases_[found.path];
        if (uses[found.name] == 1 || !base.has_filename()) continue;
        found.name = base.filename().string() + "/" + found.name;
        base = base.parent_path();
        clash = true;
      }
    }
    covered = prefixes_;
    for (Case& found : cases_) {
      loader_.load(found);
      if (named_.contains(found.path)) covered.push_back(found.name);
    }
    return std::move(cases_);
  }

 private:
  static fs::path real(const fs::path& path) { return fs::weakly_canonical(fs::absolute(path.empty() ? "." : path)); }

  const Suite* suite_of(const fs::path& directory) {
    if (const auto known = suites_.find(directory); known != suites_.end()) return known->second.get();
    if (!fs::exists(directory / kConfigName))
      return directory.has_filename() ? suite_of(directory.parent_path()) : nullptr;
    return (suites_[directory] = std::make_unique<Suite>(read_suite(directory))).get();
  }

  void add_file(const fs::path& file, const fs::path& below, bool bundled, bool named) {
    Case found{.path = real(file.parent_path()) / file.filename()};
    const Suite* suite = suite_of(found.path.parent_path());
    if (suite != nullptr) found.directives = suite->directives_for(found.path);
    if (named) named_.insert(found.path);
    if (bases_.contains(found.path) || !note_directives(found, file, named)) return;
    const fs::path& base = bases_[found.path] = suite != nullptr ? suite->root : real(below);
    fs::path name = found.path.lexically_relative(base);
    if (name.extension() == kKernelExtension) name.replace_extension();
    found.name = name;
    found.shown = bundled ? found.name : file.lexically_normal().string();
    cases_.push_back(std::move(found));
  }

  /// Notes and backups may hold a case's directives without being one.
  static bool is_bystander(const fs::path& file) {
    const std::string extension = file.extension();
    return has(Strings{".md", ".txt", ".toml", ".h", ".json", ".a", ".orig", ".rej", ".bak"}, extension) ||
           extension.ends_with('~') || !fs::is_regular_file(file);
  }

  /// Records what the file links, and returns whether it is meant as a case. Any but a script that has directives is,
  /// so that loading it says what it lacks.
  bool note_directives(const Case& found, const fs::path& file, bool named) {
    const std::string extension = file.extension();
    bool meant = named || is_ir(file) || has(Strings{std::string(kKernelExtension), ".o", ".c"}, extension);
    if (!meant && is_bystander(file)) return false;
    require_regular_file(file);
    std::vector<Directive> directives = found.directives;
    append(directives, loader_.options);
    if (extension != ".o" && extension != ".bc" && (meant || fs::file_size(file) <= kMaxSourceBytes)) {
      const std::string text = read_text(file);
      const auto own =
          contains(text, {"\0", 1}) ? std::vector<Directive>() : read_directives(text, file, found.path.parent_path());
      meant |= !own.empty() && !text.starts_with("#!");
      append(directives, own);
    }
    for (const Directive& directive : directives) {
      if (directive.name == "link") helpers_.insert(real(directive.directory / directive.value));
    }
    return meant || std::ranges::find(directives, "compiler", &Directive::name) != directives.end();
  }

  const CaseLoader& loader_;
  std::vector<Case> cases_;
  std::map<fs::path, std::unique_ptr<Suite>> suites_;
  std::map<fs::path, fs::path> bases_;  ///< for each case, the folder that its name starts from
  Strings prefixes_;
  std::set<fs::path> helpers_;
  std::set<fs::path> named_;
};

}  // namespace

std::vector<Case> CaseLoader::load_all(const Strings& paths, Strings& covered) const {
  const fs::path bundled = data_directory() / "cases";
  Finder finder(*this);
  if (paths.empty()) finder.add(bundled, true);
  for (const auto& path : paths) {
    const fs::path kernel = bundled / (path + std::string(kKernelExtension));
    if (fs::exists(path)) {
      finder.add(path, false);
    } else if (!path.empty() && (fs::exists(bundled / path) || fs::exists(kernel))) {
      finder.add(fs::exists(kernel) ? kernel : bundled / path, true);
    } else {
      throw InputError({path}, "no such file, folder or bundled case");
    }
  }
  return finder.finish(covered);
}

}  // namespace crossgate
