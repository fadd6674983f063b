#include "harness/cases/config.h"

#include "harness/cases/repeats.h"
#include "harness/cases/settings.h"
#include "harness/cases/walk.h"
#include "toolchains/system/toml_reader.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxAlternatives = 256;

/// Spells out `{a,b}`, and `**/`, which may also stand for no directory at all.
Strings alternatives_of(const std::string& pattern, const Origin& origin) {
  Strings done;
  std::size_t steps = 0;
  for (Strings pending{replace_all(pattern, "**/", "{*/,}")}; !pending.empty(); ++steps) {
    if (steps + pending.size() > 2 * kMaxAlternatives) throw InputError(origin, "a pattern has too many alternatives");
    const std::string next = std::move(pending.back());
    pending.pop_back();
    const auto close = next.find('}');
    const auto open = close == std::string::npos ? close : next.rfind('{', close);
    if (open == std::string::npos) done.push_back(next);
    for (std::size_t from = open; from < close && pending.size() <= 2 * kMaxAlternatives;) {
      const auto to = std::min(next.find(',', from + 1), close);
      pending.push_back(next.substr(0, open) + next.substr(from + 1, to - from - 1) + next.substr(close + 1));
      from = to;
    }
  }
  return done;
}

/// One that names a directory fits all that is in it.
Strings globs_of(const std::string& pattern, const Origin& origin) {
  Strings globs;
  for (std::string glob : alternatives_of(pattern, origin)) {
    if (glob.ends_with('/')) glob += '*';
    if (glob.starts_with("./")) glob.erase(0, 1);
    if (!glob.starts_with('/')) glob.insert(0, "/");
    globs.push_back(glob);
    if (glob.find_first_of("*?[") == std::string::npos) globs.push_back(glob + "/*");
  }
  return globs;
}

}  // namespace

bool Config::Pattern::matches(const fs::path& file) const {
  const bool is_anchored = written.starts_with('/') || written.starts_with("./");
  const auto fits = [&](const fs::path& path) {
    return matches_any(globs, "/" / path) || (!is_anchored && matches_any(globs, "/" / path.filename()));
  };
  return fits(file) || fits(fs::path(file).replace_extension(extension_of(file)));
}

Config::Config(const fs::path& directory) {
  require_regular_file(directory / kConfigName);
  for (const TomlEntry& entry : read_toml(directory / kConfigName)) {
    const Strings parts = split(entry.key, ".");
    const auto number = parts.size() == 3 && parts[0] == "rule" ? parse_number<int>(parts[1]) : std::nullopt;
    const std::string& key = number ? parts[2] : entry.key;
    Rule& rule = rules_[number.value_or(-1)];
    if (number && key == "files") {
      if (entry.values.empty()) throw InputError(entry.origin, "files lists no pattern");
      for (const auto& value : entry.values)
        rule.patterns.push_back({value, entry.origin, globs_of(value, entry.origin)});
      continue;
    }
    for (const auto& value : axis_named(key) ? Strings{join(entry.values, ",")} : entry.values) {
      rule.directives.push_back(key == "directives" ? parse_directive(value, entry.origin, 1, directory)
                                                    : Directive{key, value, entry.origin, 1, directory});
      rule.directives.back().is_suite_wide = !number;
      Settings().apply(rule.directives.back());
    }
  }
  for (auto& [number, rule] : rules_) rule.directives = merge_repeats(rule.directives);
  require_matches(directory);
}

void Config::require_matches(const fs::path& directory) const {
  std::vector<Pattern> unmatched;
  for (const auto& [number, rule] : rules_) append(unmatched, rule.patterns);
  walk(directory, [&](const fs::path& path, bool is_directory, const std::error_code& /*error*/) {
    const fs::path file = path.lexically_relative(directory);
    if (!is_directory) std::erase_if(unmatched, [&](const Pattern& pattern) { return pattern.matches(file); });
    return !unmatched.empty();
  });
  if (!unmatched.empty())
    throw InputError(unmatched[0].origin, "'" + unmatched[0].written + "' matches no file in this folder or below it");
}

std::vector<Directive> Config::directives_for(const fs::path& file) const {
  std::vector<Directive> directives;
  for (const auto& [number, rule] : rules_) {
    const auto matches = [&](const Pattern& pattern) { return pattern.matches(file); };
    if (rule.patterns.empty() || std::ranges::any_of(rule.patterns, matches)) append(directives, rule.directives);
  }
  return directives;
}

}  // namespace crossgate
