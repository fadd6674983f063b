#include "harness/cases/suite.h"

#include "harness/cases/comments.h"
#include "harness/cases/config.h"
#include "harness/cases/languages.h"
#include "harness/cases/walk.h"

namespace crossgate {
namespace {

/// Where a directory stands.
struct Location {
  fs::path path;   ///< that names are made of: the real one, unless a suite links to it from outside
  fs::path suite;  ///< the outermost directory with a crossgate.toml; empty if there is none
  /// From the outermost, each with the path from it.
  std::vector<std::pair<const Config*, fs::path>> configs;

  [[nodiscard]] std::vector<Directive> directives_for(const fs::path& file) const {
    std::vector<Directive> directives;
    for (const auto& [config, from] : configs) append(directives, config->directives_for(from / file.filename()));
    return directives;
  }
};

/// A file that may be a case, or a directory that was selected whole.
struct Item {
  const Location* location;
  bool is_bundled = false;
  bool is_named = false;   ///< it was selected outright, not as part of a directory
  bool is_helper = false;  ///< if another case links it
  Case found;
};

/// Notes and backups may hold a case's directives without being one.
bool is_bystander(const fs::path& file) {
  const std::string extension = extension_of(file);
  return has(Strings{".md", ".txt", ".toml", ".h", ".json", ".a", ".orig", ".rej", ".bak"}, extension) ||
         extension.ends_with('~') || is_expected_output(file);
}

class Finder {
 public:
  explicit Finder(const CaseLoader& loader) : loader_(loader) {}

  void add(const fs::path& given, bool is_bundled) {
    if (!fs::is_directory(given)) return add_file(given, is_bundled, true);
    std::set<fs::path> files;
    std::map<fs::path, std::string> unlisted;
    walk(given, [&](const fs::path& path, bool is_directory, const std::error_code& error) {
      if (error) unlisted[path] = "cannot list it: " + error.message();
      if (error || !is_directory) files.insert(path);
      if (error || !is_directory) return true;
      const Location& location = locate(path);
      const bool has_config = !location.configs.empty() && location.configs.back().second.empty();
      if (path == given || fs::is_symlink(path) || has_config) directories_.push_back({&location, is_bundled, true});
      return true;
    });
    for (const fs::path& file : files) add_file(file, is_bundled, false, unlisted[file]);
  }

  FoundCases finish(const std::optional<RecordedNames>& recorded) {
    std::erase_if(files_,
                  [&](const Item& file) { return file.is_helper && linked_.contains(real_path(file.found.path)); });
    FoundCases result{.passed_over = {passed_over_.begin(), passed_over_.end()}};
    if (recorded) result.roots = follow_baseline(*recorded);
    give_names();
    for (const Item& directory : directories_) {
      const std::string path = path_from(root_for(directory), directory.location->path);
      result.covered.push_back(path.empty() ? "" : path + "/");
    }
    for (Item& file : files_) {
      if (file.is_named) result.covered.push_back(file.found.name);
      result.cases.push_back(load(std::move(file.found)));
    }
    return result;
  }

 private:
  /// Appends the configs at and above `directory`, but for those at and above `except`. An inner one adds to the outer.
  void add_configs(Location& location, const fs::path& directory, const fs::path& except = {}) {
    fs::path above;
    for (const fs::path& part : directory) {
      std::error_code ignored;
      above /= part;
      if (!fs::exists(above / kConfigName, ignored)) continue;
      const fs::path real = real_path(above);
      if (!except.empty() && is_under(except, real)) continue;
      location.configs.emplace_back(&configs_.try_emplace(real, real).first->second, path_from(above, directory));
      if (!location.suite.empty()) continue;
      location.suite = real;
      location.path = above == directory ? real : real / path_from(above, directory);
    }
  }

  const Location& locate(const fs::path& directory) {
    if (const auto known = locations_.find(directory); known != locations_.end()) return known->second;
    const fs::path real = real_path(directory);
    Location location{real};
    const fs::path spelled = (fs::current_path() / directory / "").lexically_normal().parent_path();
    if (spelled != real && real_path(spelled) == real) add_configs(location, spelled, real);
    add_configs(location, real);
    return locations_[directory] = std::move(location);
  }

  void add_file(const fs::path& file, bool is_bundled, bool is_named, const std::string& problem = "") {
    Item item{&locate(file.parent_path()), is_bundled, is_named};
    Case& found = item.found;
    found = {.path = real_path(file.parent_path()) / file.filename(),
             .shown = file.lexically_normal(),
             .suite = item.location->suite};
    if (is_bundled) found.shown = name_from(root_for(item), found.path);
    if (const auto known = position_of_.find(found.path); known != position_of_.end()) {
      files_[known->second].is_named |= is_named;
      files_[known->second].is_helper &= !is_named;
      return;
    }
    found.directives = item.location->directives_for(file);
    try {
      if (!problem.empty()) throw InputError({found.shown}, problem);
      if (!examine(item, file)) {
        if (language_of(file) == Language::other) passed_over_.insert(found.shown);
        return;
      }
    } catch (const InputError& error) {
      found.problem = error.what();
    }
    position_of_[found.path] = files_.size();
    files_.push_back(std::move(item));
  }

  /// Records what the file links, and returns whether it is meant as a case. Any but a script that has directives is,
  /// so that loading it says what it lacks.
  bool examine(Item& item, const fs::path& file) {
    const std::string extension = extension_of(file);
    bool meant = item.is_named || is_named_like_case(file);
    if (!meant && is_bystander(file)) return false;
    std::error_code ignored;
    if (!fs::exists(file, ignored)) throw InputError({item.found.shown}, "it is a link that leads nowhere");
    if (!meant && !fs::is_regular_file(file)) return false;
    require_regular_file(file);
    std::vector<Directive> own;
    if (extension != ".o" && extension != ".bc" && (meant || fs::file_size(file) <= kMaxSourceBytes)) {
      const std::string text = read_text(file);
      if (!contains(text, {"\0", 1}) && (meant || !text.starts_with("#!")))
        own = read_directives(text, item.found.shown, item.found.path.parent_path());
    }
    item.is_helper = own.empty() && !item.is_named;
    meant |= !own.empty();
    append(own, item.found.directives);
    append(own, loader_.options);
    for (const Directive& directive : own) {
      meant |= directive.name == "compiler";
      if (!has_trait(directive, SettingInfo::names_helper) || links_itself(directive, item.found)) continue;
      const fs::path other = file_named_by(directive);
      linked_.insert(real_path(other));
      item.found.directives_of_links[other] = locate(other.parent_path()).directives_for(other);
    }
    return meant;
  }

  /// Chooses `root_`, so that neither the selection nor the working directory can give a case another's record.
  NameRoots follow_baseline(const RecordedNames& recorded) {
    std::set<fs::path> suites;
    std::vector<fs::path> starts;
    for (const auto* items : {&directories_, &files_}) {
      for (const Item& item : *items) {
        if (item.is_bundled) continue;
        suites.insert(item.location->suite);
        if (item.is_named) starts.push_back(item.location->path);
      }
    }
    if (suites.empty()) return {};
    const bool is_one_suite = suites.size() == 1 && !suites.begin()->empty();
    const fs::path usual = is_one_suite ? *suites.begin() : fs::current_path();
    std::vector<fs::path> candidates{usual};
    if (!is_one_suite) candidates = {real_path(recorded.baseline).parent_path(), usual};
    append(candidates, with_ancestors(is_one_suite ? candidates : starts));
    const std::vector<fs::path> fitting = roots_for(recorded.names, candidates);
    root_ = fitting.empty() ? usual : fitting[0];
    if (is_one_suite) starts.insert(starts.begin(), usual);
    return {root_, starts};
  }

  [[nodiscard]] fs::path root_for(const Item& item) const {
    if (item.is_bundled) return real_path(data_directory() / "cases");
    if (!root_.empty()) return root_;
    return item.location->suite.empty() ? fs::current_path() : item.location->suite;
  }

  /// Cases of different suites may share a name. Those take on their folders' names until they differ.
  void give_names() {
    std::vector<fs::path> roots;
    for (const Item& file : files_) roots.push_back(root_for(file));
    for (bool clash = true; clash;) {
      std::map<std::string, int> uses;
      for (std::size_t i = 0; i < files_.size(); ++i) {
        Case& found = files_[i].found;
        ++uses[found.name = name_from(roots[i], files_[i].location->path / found.path.filename())];
      }
      clash = false;
      for (std::size_t i = 0; i < files_.size(); ++i) {
        if (uses[files_[i].found.name] == 1 || !roots[i].has_filename()) continue;
        roots[i] = roots[i].parent_path();
        clash = true;
      }
    }
  }

  [[nodiscard]] Case load(Case found) const {
    Case broken{.name = found.name, .path = found.path, .shown = found.shown, .problem = found.problem};
    try {
      if (found.problem.empty()) loader_.load(found);
      if (found.problem.empty()) return found;
    } catch (const InputError& error) {
      broken.problem = error.what();
    }
    broken.directives = loader_.options;
    return broken;
  }

  const CaseLoader& loader_;

  std::map<fs::path, Config> configs_;
  std::map<fs::path, Location> locations_;
  std::vector<Item> directories_;
  std::vector<Item> files_;
  std::map<fs::path, std::size_t> position_of_;  ///< in `files_`
  std::set<fs::path> linked_;                    ///< or read by a case
  std::set<std::string> passed_over_;
  fs::path root_;  ///< of all that is not bundled, if there is a baseline
};

}  // namespace

FoundCases find_cases(const CaseLoader& loader, const Strings& paths, const std::optional<RecordedNames>& recorded) {
  const fs::path bundled = data_directory() / "cases";
  Finder finder(loader);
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
  return finder.finish(recorded);
}

}  // namespace crossgate
