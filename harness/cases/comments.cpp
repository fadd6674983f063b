#include "harness/cases/comments.h"

#include <numeric>
#include <utility>

#include "harness/cases/repeats.h"
#include "harness/cases/settings.h"

namespace crossgate {
namespace {

constexpr std::string_view kWord = "CROSSGATE";
constexpr std::size_t kMaxDirectives = 4096;
constexpr std::string_view kMarks = ";/!#*-%@";
/// What may come before the word, on a comment line of any usual language.
constexpr std::string_view kLead = ";/!#*-%@({<>| \t";

/// Editors and web pages put these in place of a blank or a colon. Quoted text stays as it is.
std::string with_plain_blanks(std::string_view line) {
  const auto quote = std::min(line.find('"'), line.size());
  std::string plain(line.substr(0, quote));
  for (const char* blank : {"\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u202F", "\u3000", "\f", "\v"})
    plain = replace_all(plain, blank, " ");
  for (const char* unseen : {"\u200B", "\u2060", "\uFEFF"}) plain = replace_all(plain, unseen, "");
  return replace_all(plain, "\uFF1A", ":").append(line.substr(quote));
}

/// In any letter case.
std::size_t find_word(std::string_view text, std::size_t from = 0) {
  const auto same = [](char c, char capital) { return (c & ~0x20) == capital; };
  const auto found = std::ranges::search(text.substr(from), kWord, same);
  return found.empty() ? std::string_view::npos : found.begin() - text.begin();
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 0; i < to.size(); ++i)
      diagonal = std::exchange(row[i + 1], std::min({row[i] + 1, row[i + 1] + 1, diagonal + (c == to[i] ? 0 : 1)}));
  }
  return row.back();
}

/// Whether `text` starts as a directive does. After a colon, or capitals, it need not look so much like one.
bool names_a_setting(std::string_view text, bool is_marked) {
  const Strings words = split(lower_case(std::string(text)), " \t");
  if (words.empty()) return false;
  const std::string name = words[0].substr(0, words[0].find_first_of(":="));
  if (name == "on") return words.size() > 1 && contains(words[1], "=");
  const auto is_word = [](const std::string& word) {
    return word.find_first_not_of("abcdefghijklmnopqrstuvwxyz.,;'") == std::string::npos;
  };
  const bool is_sentence = words.size() > 2 && std::ranges::all_of(words, is_word);
  return std::ranges::any_of(all_settings(), [&](const SettingInfo& setting) {
    if (setting.name == name) return is_marked || !is_sentence;
    const std::size_t typos = setting.name.size() / 4;
    return !is_sentence && (is_marked || contains(setting.name, "-")) && name.size() <= setting.name.size() + typos &&
           edit_distance(name, setting.name) <= typos;
  });
}

bool is_valid(std::string_view text) try {
  Settings().apply(parse_directive(text, {}, 1, {}));
  return true;
} catch (const InputError&) {
  return false;
}

/// One place where a line has the word.
struct Mention {
  Mention(std::string_view line, std::size_t at) : lead(line.substr(0, at)), body(line.substr(at + kWord.size())) {
    is_capital = line.substr(at).starts_with(kWord);
    has_colon = trim(body).starts_with(':');
    is_whole_word = has_colon || body.starts_with(' ') || body.starts_with('\t');
    if (has_colon) body = trim(body).substr(1);
    for (const auto& [opening, closing] : {std::pair{"/*", "*/"}, {"(*", "*)"}, {"{-", "-}"}, {"<!--", "-->"}}) {
      if (contains(lead, opening)) body = body.substr(0, body.find(closing));
      if (trim(body).ends_with(closing)) body = body.substr(0, body.rfind(closing));
    }
  }

  [[nodiscard]] bool starts_line() const { return lead.find_first_not_of(kLead) == std::string_view::npos; }

  [[nodiscard]] bool is_meant_as_directive() const {
    if (!is_whole_word) return false;
    const std::string_view before = trim(lead);
    const bool follows_mark = !before.empty() && contains(kMarks, before.substr(before.size() - 1));
    if (!starts_line()) {
      const bool is_quoted = std::ranges::count(lead, '"') % 2 != 0 || std::ranges::count(lead, '`') % 2 != 0;
      const bool is_in_path = !lead.ends_with("//") && (lead.ends_with('/') || lead.ends_with('-'));
      const bool is_in_code = !contains(kMarks, before.substr(0, 1));
      if (is_quoted || is_in_path) return false;
      // In a sentence it is one only if it could be obeyed as it stands.
      if (!follows_mark && !(is_capital && has_colon && (is_in_code || is_valid(body)))) return false;
    }
    return (follows_mark && is_capital && has_colon) || names_a_setting(body, is_capital || has_colon);
  }

  std::string_view lead;
  std::string_view body;
  bool is_capital = false;
  bool has_colon = false;
  bool is_whole_word = false;
};

/// At most two, since a second is an error.
std::vector<Mention> directives_in(std::string_view line) {
  constexpr int kLookedAt = 8;
  std::vector<Mention> meant;
  std::size_t at = find_word(line);
  for (int i = 0; i < kLookedAt && at != std::string_view::npos && meant.size() < 2;
       ++i, at = find_word(line, at + 1)) {
    if (const Mention mention(line, at); mention.is_meant_as_directive()) meant.push_back(mention);
  }
  return meant;
}

}  // namespace

std::vector<Directive> read_directives(std::string_view text, const std::string& file, const fs::path& directory) {
  std::vector<Directive> directives;
  if (find_word(text) == std::string_view::npos) return directives;
  int number = 0;
  for (const std::string_view written : lines_of(text)) {
    ++number;
    if (find_word(written) == std::string_view::npos) continue;
    const Origin origin{file, number};
    const std::string line = with_plain_blanks(written);
    for (const Mention& mention : directives_in(line)) {
      if (!mention.starts_line()) throw InputError(origin, "a directive needs a comment line of its own");
      if (!mention.has_colon) throw InputError(origin, "a directive starts with 'CROSSGATE:', and this has no colon");
      if (directives.size() == kMaxDirectives) throw InputError(origin, "more than 4096 directives");
      const auto column = static_cast<int>(mention.body.data() - line.data()) + 1;
      directives.push_back(parse_directive(mention.body, origin, column, directory));
    }
  }
  return merge_repeats(directives);
}

std::string without_directives(std::string_view text) {
  std::string kept;
  for (const std::string_view line : lines_of(text)) {
    if (directives_in(with_plain_blanks(line)).empty()) kept.append(line).push_back('\n');
  }
  return kept;
}

std::string read_description(std::string_view text) {
  for (const std::string_view written : lines_of(text.substr(0, 4096))) {
    const std::string plain = with_plain_blanks(written);
    std::string_view line = trim(plain);
    if (line.empty() || !directives_in(line).empty()) continue;
    if (!contains(kMarks, line.substr(0, 1)) || line.starts_with("#i") || line.starts_with('@')) break;
    if (line.ends_with("*/")) line.remove_suffix(2);
    line = trim(line.substr(std::min(line.find_first_not_of(kMarks), line.size())));
    if (!line.empty()) return std::string(line);
  }
  return {};
}

std::string directive_line(const fs::path& file, const std::string& text) {
  return (extension_of(file) == ".ll" ? "; " : "// ") + std::string(kWord) + ": " + text + "\n";
}

}  // namespace crossgate
