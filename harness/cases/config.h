// A crossgate.toml: settings for the files under its directory.
#pragma once

#include "harness/cases/directive.h"

namespace crossgate {

constexpr std::string_view kConfigName = "crossgate.toml";

class Config {
 public:
  /// Throws InputError, for a pattern that matches no file too.
  explicit Config(const fs::path& directory);

  /// `file` is relative to its directory.
  [[nodiscard]] std::vector<Directive> directives_for(const fs::path& file) const;

 private:
  struct Pattern {
    [[nodiscard]] bool matches(const fs::path& file) const;

    std::string written;
    Origin origin;
    Strings globs;  ///< the same in fnmatch's terms, for a path that starts with a slash
  };
  struct Rule {
    std::vector<Pattern> patterns;  ///< none for every file
    std::vector<Directive> directives;
  };

  void require_matches(const fs::path& directory) const;

  std::map<int, Rule> rules_;  ///< keys at the top are rule -1
};

}  // namespace crossgate
